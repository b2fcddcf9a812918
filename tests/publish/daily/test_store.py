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
def test_a_newer_file_is_named_and_left_alone(desk, name):
    desk.run(1)
    (desk.store / name).write_text('{"format": 2}')
    with pytest.raises(InputError, match=f"{Path(name).name} is in format 2, which is newer"):
        desk.run(2)
    assert (desk.store / name).read_text() == '{"format": 2}'


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace('"through":"2027', '"through":"2028'),
        lambda text: '{"format": 1, "id": "x"}',
    ],
)
def test_a_damaged_series_file_is_refused_with_advice_that_works(desk, damage):
    desk.run(2)
    before, path = desk.files(), desk.store / "series.json"
    path.write_text(damaged := damage(path.read_text()))
    with pytest.raises(InputError, match=r"series\.json is damaged .* move it away"):
        desk.run(3)
    assert path.read_text() == damaged
    path.unlink()
    desk.run(2)
    assert desk.files() == before


@pytest.mark.parametrize("damage", ["", '{"format":1,"used":{},"checksum":"0"}', None])
def test_a_damaged_index_is_made_again(desk, damage):
    desk.run(3)
    (published,) = desk.puzzles(1)
    path = desk.store / f"used/{published['id'][:2]}.json"
    path.unlink() if damage is None else path.write_text(damage)
    with pytest.raises(InputError, match="was published on 2027-01-01"):
        editor.pin(desk.config, desk.out, day(5), record_from_json(published))


@pytest.mark.parametrize("number", [2, 4])
@pytest.mark.parametrize("damage", ["", "[]", '{"format": 1, "slots": [{}]}', "another day's"])
def test_a_damaged_stock_file_is_kept_and_its_day_made_again(desk, caplog, number, damage):
    desk.run(1)
    before = desk.stocked(number)
    if damage == "another day's":
        damage = (desk.store / f"stock/{day(3)}.json").read_text()
    (desk.store / f"stock/{day(number)}.json").write_text(damage)
    assert desk.run(2) == "Published No. 2 (2027-01-02); 3 days in stock."
    assert f"Stock for {day(number)} is dropped" in caplog.text
    assert [path.read_text() for path in desk.store.glob("damaged/*")] == [damage]
    desk.run(4)
    assert desk.puzzles(number)[0]["id"] == before[0]["id"]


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
