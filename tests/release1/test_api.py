import dataclasses
import inspect

import pytest

import nuripress
from tests.release1.files import AMBIGUOUS, LINK

SIGNATURES = {
    "generate": lambda kind, size=None, difficulty="medium", *, count=1, code=None, workers=1: 0,
    "solve": lambda puzzle, *, max_steps=None: 0,
    "explain": lambda puzzle: 0,
    "read": lambda source, *, kind=None: 0,
    "write": lambda puzzles, path, *, to=None, answer=False: 0,
    "build_book": lambda config, out, *, workers=1: 0,
}
# The fields that must be given, and then the others.
FIELDS = {
    "Puzzle": ("kind width height clues", "rooms words"),
    "Record": ("puzzle", "answer id difficulty score origin title author source extra"),
    "Origin": ("code index options generator grader", "extra"),
    "Half": ("clues answer", ""),
    "Solution": ("verdict", "answer other_answer steps seconds cause"),
    "Explanation": ("difficulty score deductions", ""),
    "Deduction": ("technique level paint white text", "facts"),
    "Book": ("interior cover screen store puzzles pages", ""),
}


def test_every_name_is_exported():
    others = {"Level", "Verdict", "NuripressError", "InputError", "WorkError"}
    assert {*SIGNATURES, *FIELDS, *others} <= set(nuripress.__all__)


@pytest.mark.parametrize("name", SIGNATURES)
def test_a_function_keeps_its_arguments_and_their_defaults(name):
    now = inspect.signature(getattr(nuripress, name))
    then = inspect.signature(SIGNATURES[name]).parameters
    for place, (argument, old) in enumerate(then.items()):
        assert now.parameters[argument].default == old.default
        if old.kind is old.POSITIONAL_OR_KEYWORD:
            assert list(now.parameters).index(argument) == place
            assert now.parameters[argument].kind is old.kind
    now.bind(**dict.fromkeys(then))


@pytest.mark.parametrize("name", FIELDS)
def test_a_dataclass_keeps_its_fields_in_order(name):
    made, (needed, optional) = getattr(nuripress, name), map(str.split, FIELDS[name])
    values = {field: f"the {field}" for field in needed + optional}
    whole = made(*values.values())
    assert whole == made(**values)
    assert values.items() <= dataclasses.asdict(whole).items()
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(made(*needed), needed[0], None)


def test_enums_equal_their_strings():
    for level in ("easy", "medium", "hard", "expert"):
        assert nuripress.Level[level.upper()] == level
    for verdict in ("unique", "multiple", "none", "undecided"):
        assert nuripress.Verdict[verdict.upper()] == verdict


def test_errors_keep_their_bases():
    assert {nuripress.NuripressError, ValueError} <= set(nuripress.InputError.__mro__)
    assert {nuripress.NuripressError, RuntimeError} <= set(nuripress.WorkError.__mro__)
    with pytest.raises(nuripress.InputError):
        nuripress.generate("nurikabe", 3)


@pytest.mark.parametrize(
    ("kind", "size", "theme"),
    [
        ("nurikabe", 7, {"symmetry": "point", "clues": "1-6", "hidden": 1}),
        ("nurimaze", (6, 7), {"rooms": "1-3", "marks": "circles", "corners": True}),
    ],
)
def test_themes_are_keywords_of_generate(kind, size, theme):
    (record,) = nuripress.generate(kind, size, code="kept", **theme)
    assert {"size", "difficulty", *theme} <= record.origin.options.keys()
    assert (record.difficulty, record.origin.code) == ("medium", "kept")
    assert nuripress.solve(record).answer == record.answer


def test_the_themes_of_word_are_keywords_too():
    with pytest.raises(nuripress.InputError, match="30x30"):
        nuripress.generate("word", "30x30", words=["cat", "owl"], all_words=True)


def test_solve_takes_a_puzzle_made_by_hand_or_a_link():
    puzzle = nuripress.Puzzle("nurikabe", width=3, height=2, clues=((2, None, None), (None,) * 3))
    assert nuripress.solve(puzzle).answer == ("..#", "###")
    solution = nuripress.solve(AMBIGUOUS, max_steps=100_000)
    assert solution.verdict is nuripress.Verdict.MULTIPLE
    assert solution.answer != solution.other_answer


def test_a_deduction_has_cells_a_sentence_and_its_facts():
    explanation, answer = nuripress.explain(LINK), nuripress.solve(LINK).answer
    assert isinstance(explanation.difficulty, nuripress.Level) and explanation.score > 0
    for step in explanation.deductions:
        assert step.text and isinstance(step.level, nuripress.Level)
        assert all(answer[row][column] == "#" for row, column in step.paint)
        assert all(answer[row][column] == "." for row, column in step.white)
    facts = {"clue": 1, "row": 2, "column": 4}
    steps = [step for step in explanation.deductions if step.technique == "finished-island"]
    assert any(facts.items() <= step.facts.items() for step in steps)


def test_the_answer_of_a_double_is_two_halves(stored):
    (record,) = nuripress.read(stored / "runs/double.jsonl")
    assert [type(half) for half in record.answer] == [nuripress.Half] * 2
    assert [len(half.clues) for half in record.answer] == [8, 8]


def test_what_is_read_is_written_back_whole(stored):
    for path in [*stored.glob("runs/*.json*[ln]"), stored / "book/out/puzzles.json"]:
        nuripress.write(nuripress.read(path), copy := stored / f"copy{path.suffix}")
        assert copy.read_bytes() == path.read_bytes()


def test_build_book_says_what_it_wrote(stored):
    book = nuripress.build_book(str(stored / "book/book.yaml"), stored / "book/out", workers=1)
    paths = (book.interior, book.cover, book.screen, book.store)
    assert [path.name for path in paths if path.is_file()] == [
        *("interior.pdf", "cover.pdf", "screen.pdf", "puzzles.json")
    ]
    assert book.puzzles == 15 < book.pages
