import json
import shutil
from pathlib import Path

import pytest

from nuripress.errors import InputError
from nuripress.kinds.operations.files import record_from_json
from nuripress.publish.daily import editor
from tests.publish.daily.desk import day

FORMAT_1 = Path(__file__).parents[2] / "fixtures" / "daily-format-1"


def test_a_series_stored_in_format_1_goes_on(desk):
    """Never make this fixture again: it stands for the stores that users have."""
    shutil.copytree(FORMAT_1 / "store", desk.store)
    shutil.copy(FORMAT_1 / "daily.yaml", desk.config)
    stocked = [desk.stocked(number) for number in (3, 4)]
    assert desk.run(4).startswith("Published Nos. 3 to 4")

    assert desk.text(f"{day(1)}/puzzles.json") == (FORMAT_1 / "puzzles.json").read_text("utf-8")
    for number, records in zip((3, 4), stocked, strict=True):
        assert [r["id"] for r in desk.puzzles(number)] == [r["id"] for r in records]
    assert desk.puzzles(4)[1]["title"] == "A pin"
    assert (
        json.loads(desk.text("feed.json"))["items"][-1]["id"]
        == "urn:uuid:62102830-d75f-52c4-a703-5d5efb7145d5"
    )
    (rejected,) = desk.store.glob("rejected/*")
    record = record_from_json(json.loads(rejected.read_bytes())["record"])
    with pytest.raises(InputError, match="was rejected"):
        editor.pin(desk.config, desk.out, day(5), record)


@pytest.mark.parametrize("name", ["series.json", "days/2027-01-01.json", "stock/2027-01-03.json"])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 2}', "is in format 2, which is newer"),
        ('{"form', "is damaged"),
        ("[]", "is damaged"),
    ],
)
def test_a_newer_or_damaged_file_is_named_and_left_alone(desk, name, content, message):
    desk.run(1)
    (desk.store / name).write_text(content)
    with pytest.raises(InputError, match=f"{Path(name).name} {message}"):
        desk.run(2)
    assert (desk.store / name).read_text() == content


@pytest.mark.parametrize("backup", [False, True])
def test_a_lost_or_outdated_store_changes_no_published_day(desk, tmp_path, caplog, backup):
    desk.edit(start=None, code=None)
    desk.run(1)
    shutil.copytree(desk.store, tmp_path / "backup")
    editor.reject(desk.config, desk.out, day(2))
    desk.run(3)
    before = desk.contents()
    shutil.rmtree(desk.store)
    if backup:
        shutil.copytree(tmp_path / "backup", desk.store)
    desk.run(3, rebuild=True)
    assert "read back from" in caplog.text and desk.contents() == before
    assert desk.run(4) == "Published No. 4 (2027-01-04); 3 days in stock."
    assert desk.puzzles(3, "answers.json")[0]["clues"] == desk.puzzles(3)[0]["clues"]
