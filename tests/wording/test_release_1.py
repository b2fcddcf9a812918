"""Release 1's `techniques` and `phrases`, in the wording file that its `init` wrote."""

import tarfile
from pathlib import Path

import pytest
import yaml

import nuripress
from nuripress import Deduction, Level
from nuripress.phrase import Joined, Phrase
from nuripress.publish.shared.lessons import EXAMPLES
from nuripress.wording import release_1
from nuripress.wording.files import load_wording
from nuripress.wording.lines import NAME, english
from tests.release1.conftest import FIXTURES

CRAMPED = "an island would not have enough room"
FLAW = Phrase("flaws.islands.cramped", {"clue": 5, "row": 1, "column": 1, "count": 3})
SUPPOSE = "Wäre Z{row} {supposed}, dann {contradiction}."


@pytest.fixture
def old():
    with tarfile.open(FIXTURES / "release-1-init.tar.xz") as files:
        (name,) = (name for name in files.getnames() if name.endswith("wording.yaml"))
        return yaml.safe_load(files.extractfile(name))


def loaded(folder, tree):
    (folder / "old.yaml").write_text(yaml.safe_dump(tree), encoding="utf-8")
    return load_wording(folder / "old.yaml")


def supposition(flaw):
    colours = {"supposed": Phrase("colours.white"), "concluded": Phrase("colours.painted")}
    names = {
        "row": 2,
        "column": 3,
        "story": flaw,
        "contradiction": flaw,
        "consequences": Joined(()),
    }
    sentence = Phrase("steps.suppose.white", names | colours)
    return Deduction("suppose", Level.EXPERT, (), (), english().render(sentence), sentence=sentence)


def test_an_unedited_file_changes_nothing(tmp_path, old, caplog):
    wording, step = loaded(tmp_path, old), supposition(Phrase("flaws.double.first", {"flaw": FLAW}))
    assert wording.own == set() and wording.sentence("double", step) == step.text
    assert caplog.messages == []


def test_an_edited_phrase_brings_back_the_line_that_holds_it(tmp_path, old):
    old["phrases"] |= {"painted": "shaded", "island": "isle"}
    assert loaded(tmp_path, old).sentence("nurikabe", supposition(FLAW)) == (
        f"Suppose that the cell in row 2, column 3 were white. Then {CRAMPED}."
        " So that cell is shaded."
    )


def test_a_translated_line_needs_its_contradiction(tmp_path, old):
    old["language"] = "nds"
    old["techniques"]["double"]["suppose"] = SUPPOSE
    old["phrases"] |= {"white": "weiß", f"{CRAMPED} in the first grid": "wäre es links eng"}
    wording = loaded(tmp_path, old)
    first, second = (
        supposition(Phrase(f"flaws.double.{grid}", {"flaw": FLAW})) for grid in ("first", "second")
    )
    assert wording.sentence("double", first) == "Wäre Z2 weiß, dann wäre es links eng."
    assert wording.sentence("double", second) == second.text


@pytest.mark.parametrize(
    "record", [*nuripress.read(EXAMPLES)], ids=lambda record: record.puzzle.kind
)
def test_steps_still_have_the_names_that_old_lines_use(tmp_path, old, record):
    kind = record.puzzle.kind
    lines = old["techniques"][kind]
    lines |= {technique: f"Mine: {line}" for technique, line in lines.items()}
    wording = loaded(tmp_path, old)
    steps = (step for step in nuripress.explain(record).deductions if step.technique in lines)
    said = [wording.sentence(kind, step) for step in steps]
    assert said and all(text.startswith("Mine: ") and not {*"{["} & {*text} for text in said)


def test_the_old_fillings_follow_todays_keys():
    def check(group, today):
        for key, line in group.items():
            if isinstance(line, dict):
                check(line, today[key])
            else:
                assert set(NAME.findall(line)) <= set(NAME.findall(str(today[key]))), key

    data = Path(release_1.__file__).with_suffix(".yaml").read_bytes()
    check(yaml.safe_load(data)["fillings"], english().tree)


@pytest.mark.parametrize("in_the_file", ["en", "de"])
def test_an_unedited_file_lets_no_english_into_german(tmp_path, old, caplog, in_the_file):
    loaded(tmp_path, old | {"language": in_the_file})
    wording, german = load_wording(tmp_path / "old.yaml", "de"), load_wording(language="de")
    assert {key: wording.tree[key] for key in german.tree} == german.tree
    step = supposition(FLAW)
    assert wording.sentence("nurikabe", step) == german.sentence("nurikabe", step) != step.text
    assert caplog.messages == []


def test_an_english_edit_keeps_its_effect_in_german(tmp_path, old):
    old["techniques"]["nurikabe"]["suppose"] = "If {supposed}, {contradiction}."
    loaded(tmp_path, old)
    wording = load_wording(tmp_path / "old.yaml", "de")
    assert wording.sentence("nurikabe", supposition(FLAW)) == f"If white, {CRAMPED}."


def test_a_german_file_keeps_its_lines_and_ours_fill_its_gaps(tmp_path, old):
    old["language"] = "de"
    old["techniques"]["nurikabe"]["suppose"] = SUPPOSE
    old["phrases"][CRAMPED] = "wäre es eng"
    old["kinds"]["nurikabe"]["rules"] = ["Male! Ein ? ist eine Zahl."]
    wording = loaded(tmp_path, old)
    assert wording.sentence("nurikabe", supposition(FLAW)) == "Wäre Z2 weiß, dann wäre es eng."
    hidden = nuripress.Puzzle("nurikabe", 1, 1, (("?",),))
    assert wording.rules("nurikabe", [hidden]) == ["Male! Ein ? ist eine Zahl."]
    assert wording.say("book.contents") == "Inhalt"
