"""What every kind owes: a right count of answers, sound techniques, and honest levels.

Each kind has a `reference` module beside this file, with `small_puzzle`, `answers` and `loosened`.
"""

import random
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import islice, pairwise

import pytest

from nuripress.errors import InputError
from nuripress.kinds.operations.explaining import explain, grade_of
from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.fingerprint import fingerprint
from nuripress.kinds.operations.making import check_recipe, make, uses_needed
from nuripress.kinds.operations.solving import count_answers, solve, verify
from nuripress.publish.shared.lessons import LESSONS
from nuripress.puzzle import Half, Level, Verdict
from nuripress.recipe import Recipe
from tests.kinds.all_kinds import every_kind, levels_of, part_solved
from tests.kinds.answers import all_answers
from tests.samples import reference

MADE_PER_LEVEL = 10


def recipes(kind):
    return [Recipe(kind.name, 8, 8, level) for level in levels_of(kind)]


@cache
def made(recipe):
    return [make(recipe, bytes([number])) for number in range(MADE_PER_LEVEL)]


def is_painted(answer, cell):
    rows = answer[cell[2]].answer if isinstance(answer[0], Half) else answer
    return rows[cell[0]][cell[1]] == "#"


@every_kind
def test_the_solver_finds_the_same_answers_as_exhaustive_enumeration(kind):
    draw, verdicts = random.Random(1), Counter()
    for _ in range(150):
        puzzle = reference(kind).small_puzzle(draw)
        expected = reference(kind).answers(puzzle)
        assert Counter(all_answers(puzzle)) == Counter(expected), puzzle
        solution = solve(puzzle)
        verdict = [Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE][min(len(expected), 2)]
        shown = {solution.answer, solution.other_answer} - {None}
        assert (solution.verdict, len(shown)) == (verdict, min(len(expected), 2)), puzzle
        assert shown <= expected
        verdicts[verdict] += 1
    assert min(verdicts[each] for each in (Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE)) >= 5


@every_kind
def test_no_technique_contradicts_any_answer(kind):
    draw, used = random.Random(2), set()
    records = [record for recipe in recipes(kind) for record in made(recipe)]
    puzzles = [record.puzzle for record in records]
    puzzles += [reference(kind).loosened(draw, record) for record in records for _ in range(3)]
    puzzles += [reference(kind).small_puzzle(draw) for _ in range(100)]
    for puzzle in puzzles:
        answers = list(islice(all_answers(puzzle), 40))
        explanation = explain(puzzle)
        assert explanation.difficulty is None or len(answers) == 1, puzzle
        for step in explanation.deductions:
            for answer in answers:
                assert all(is_painted(answer, cell) for cell in step.paint), (puzzle, step)
                assert not any(is_painted(answer, cell) for cell in step.white), (puzzle, step)
                used.add(step.technique)
    # Some techniques are seldom the easiest, unless a solver has marks of their own.
    starts = [replace(each, progress=part_solved(draw, each.answer, 0.2)) for each in records * 3]
    for record in starts + [
        each for each in read_records(LESSONS) if each.puzzle.kind == kind.name
    ]:
        for step in explain(record.puzzle, record.progress).deductions:
            assert all(is_painted(record.answer, cell) for cell in step.paint), (record, step)
            assert not any(is_painted(record.answer, cell) for cell in step.white), (record, step)
            used.add(step.technique)
    assert used == {technique.name for technique in kind.ladder}


@every_kind
def test_a_made_puzzle_has_one_answer_and_is_real_work_at_its_level(kind):
    assert [recipe.level for recipe in recipes(kind)][:3] == [Level.EASY, Level.MEDIUM, Level.HARD]
    top_score = -1
    for recipe in recipes(kind):
        for record in made(recipe):
            assert verify(record) is None
            assert record.id == fingerprint(record.puzzle)
            explanation = explain(record.puzzle)
            assert (explanation.difficulty, explanation.score) == (recipe.level, record.score)
            ranks = Counter(step.level.rank for step in explanation.deductions)
            assert max(ranks) == recipe.level.rank
            assert ranks[recipe.level.rank] >= uses_needed(recipe)
        assert len({record.id for record in made(recipe)}) == MADE_PER_LEVEL
        assert min(record.score for record in made(recipe)) > top_score
        top_score = max(record.score for record in made(recipe))


@every_kind
def test_a_higher_level_weighs_more(kind):
    """Techniques of one weight look together, so a ceiling between them would change a score."""
    assert all(a.weight < b.weight for a, b in pairwise(kind.ladder) if a.level != b.level)


@every_kind
def test_a_ceiling_turns_away_harder_puzzles_and_changes_no_other_grade(kind):
    for recipe in recipes(kind):
        puzzle = made(recipe)[0].puzzle
        for hardest in Level:
            expected = grade_of(puzzle) if hardest.rank >= recipe.level.rank else None
            assert grade_of(puzzle, hardest) == expected


@every_kind
def test_a_seed_gives_one_puzzle_whatever_was_made_before(kind):
    recipe = Recipe(kind.name, 8, 8, Level.MEDIUM)
    first = made(recipe)[3]
    make(Recipe(kind.name, 9, 7, Level.EASY), b"another")
    assert make(recipe, bytes([3])) == first


@every_kind
def test_a_search_that_runs_out_of_steps_decides_nothing(kind):
    puzzles = [record.puzzle for record in made(recipes(kind)[-1])]
    puzzles += [
        reference(kind).loosened(random.Random(3), record) for record in made(recipes(kind)[-1])
    ]
    hardest = max(puzzles, key=lambda puzzle: count_answers(puzzle).steps)
    solution = solve(hardest, max_steps=1)
    assert (solution.verdict, solution.answer, solution.steps) == (Verdict.UNDECIDED, None, 1)


@every_kind
def test_a_size_past_the_limits_is_refused(kind):
    for side in (kind.sides[0] - 1, kind.sides[-1] + 1):
        with pytest.raises(InputError, match="the sizes are"):
            check_recipe(Recipe(kind.name, side, side))
