import json
from dataclasses import replace

import pytest

from nuripress.batch import run, work_file
from nuripress.batch.run import make_records
from nuripress.batch.store import as_line, file_run
from nuripress.errors import InputError, WorkError
from nuripress.kinds.operations import making
from nuripress.kinds.operations.files import read_records, write_records
from nuripress.puzzle import Level
from nuripress.recipe import Recipe
from nuripress.shell import shell_word
from tests.upgrade import GENERATOR, newer_generator

RECIPE = Recipe("nurikabe", 7, 7, Level.EASY)
ITS_CODE = f"--code {shell_word('gärten')}"
WIDER = replace(RECIPE, width=8)


@pytest.fixture(scope="module")
def records():
    return list(make_records(RECIPE, "gärten", 12, workers=1))


@pytest.fixture(params=["p.jsonl", "p.json"])
def out(request, tmp_path):
    return tmp_path / request.param


def fill(out, count, code="gärten", recipe=RECIPE, *, force=False, stop_at=None):
    """One sitting. Gives its code and the numbers that it reported."""
    reported = []
    with file_run(out, recipe, code, force=force) as sitting:
        for done in sitting.fill(count, workers=1):
            reported.append(done)
            if done == stop_at:
                break
        return sitting.code, reported


def part(out):
    return out.with_name(f"{out.name}.part")


def snapshot(out):
    return {path.name: path.read_bytes() for path in out.parent.iterdir()}


def assert_whole(out, records):
    """The file is what the library writes for these records, and nothing lies beside it."""
    found = snapshot(out)
    write_records(out, records)
    assert found == {out.name: out.read_bytes()}


def test_a_run_reports_each_puzzle_and_leaves_only_its_file(out, records):
    assert fill(out, 3) == ("gärten", [0, 1, 2, 3])
    assert_whole(out, records[:3])


def test_missing_folders_are_made(tmp_path, records):
    fill(tmp_path / "a" / "b" / "p.jsonl", 1)
    assert_whole(tmp_path / "a" / "b" / "p.jsonl", records[:1])


@pytest.mark.parametrize(("cut", "left"), [(0, 5), (1, 4), (30, 4)])
def test_a_stopped_run_goes_on_and_mends_a_torn_line(out, records, cut, left):
    fill(out, 12, stop_at=5)
    assert not out.exists()
    work = part(out).read_bytes()
    part(out).write_bytes(work[: len(work) - cut])
    assert fill(out, 12)[1] == list(range(left, 13))
    assert_whole(out, records)


@pytest.mark.parametrize("damage", ["zeros", "repeat", "clue"])
def test_a_damaged_line_is_made_again(out, records, caplog, damage):
    lines = list(map(as_line, records[:6]))
    lines[3] = {
        "zeros": bytes(99) + b"\n",
        "repeat": lines[2],
        "clue": lines[3].replace(b"null", b"9", 1),
    }[damage]
    part(out).write_bytes(b"".join(lines))
    assert fill(out, 12)[1][0] == 3
    assert "damaged at line 4" in caplog.text
    assert_whole(out, records)


@pytest.mark.parametrize("stop_at", [0, 4])
def test_a_run_with_no_code_goes_on_with_the_one_it_drew(out, stop_at):
    code, _ = fill(out, 6, None, stop_at=stop_at)
    assert fill(out, 6, None) == (code, list(range(stop_at, 7)))
    assert_whole(out, make_records(RECIPE, code, 6, workers=1))
    assert fill(out, 6, None, force=True)[0] != code


def test_a_finished_file_is_left_be_or_extended(out, records):
    fill(out, 5)
    before = out.stat()
    assert fill(out, 5)[1] == fill(out, 3)[1] == []
    assert (out.stat().st_ino, out.stat().st_mtime_ns) == (before.st_ino, before.st_mtime_ns)
    assert fill(out, 12, stop_at=8)[1] == [5, 6, 7, 8]
    assert list(read_records(out)) == records[:5]
    assert fill(out, 12)[1][0] == 8
    assert_whole(out, records)


def test_extending_keeps_what_an_editor_added(out, records):
    titled = replace(records[1], title="Mine", extra={"note": 1})
    write_records(out, [records[0], titled])
    fill(out, 4)
    assert_whole(out, [records[0], titled, *records[2:4]])


def test_a_smaller_count_loses_no_finished_puzzle(out, records):
    fill(out, 12, stop_at=8)
    fill(out, 3)
    assert list(read_records(out)) == records[:3]
    fill(out, 3)
    assert fill(out, 12)[1][0] == 8
    assert_whole(out, records)


@pytest.mark.parametrize("stop_at", [None, 2], ids=["finished", "unfinished"])
@pytest.mark.parametrize(
    ("code", "recipe", "holds"),
    [("other", RECIPE, ITS_CODE), (None, RECIPE, ITS_CODE), ("gärten", WIDER, "other options")],
)
def test_another_run_is_replaced_only_by_force(out, stop_at, code, recipe, holds):
    fill(out, 3, stop_at=stop_at)
    before = snapshot(out)
    with pytest.raises(InputError, match=f"{holds}.*--force"):
        fill(out, 5, code, recipe)
    assert snapshot(out) == before
    code, _ = fill(out, 2, code, recipe, force=True)
    assert_whole(out, make_records(recipe, code, 2, workers=1))


def test_a_forced_run_keeps_the_old_file_until_it_is_whole(out, records):
    out.write_text("precious")
    fill(out, 4, force=True, stop_at=2)
    assert out.read_text() == "precious"
    assert fill(out, 4, force=True)[1] == [2, 3, 4]
    assert_whole(out, records[:4])


def test_files_that_no_run_made_are_not_touched(out, records):
    edited = replace(records[1], puzzle=records[5].puzzle)
    for write in (
        lambda: out.write_text("my notes\n"),
        lambda: out.write_text(json.dumps({"settings": 1})),
        lambda: write_records(out, [replace(records[0], origin=None)]),
        lambda: write_records(out, [records[0], edited]),
        lambda: (out.unlink(), part(out).write_text("my notes\n")),
    ):
        write()
        before = snapshot(out)
        with pytest.raises(InputError, match="--force"):
            fill(out, 4)
        assert snapshot(out) == before


def generators(out):
    return [record.origin.generator - GENERATOR for record in read_records(out)]


@pytest.mark.parametrize("code", ["gärten", None])
def test_a_newer_generator_goes_on_with_an_unfinished_run(out, code):
    code_used, _ = fill(out, 5, code, stop_at=2)
    before = list(read_records(part(out)))
    with newer_generator():
        assert fill(out, 4, code) == (code_used, [2, 3, 4])
    assert list(read_records(out))[:2] == before and generators(out) == [0, 0, 1, 1]


def test_a_newer_generator_extends_a_file_and_says_so(out, records, caplog):
    caplog.set_level("INFO", "nuripress")
    fill(out, 3)
    with newer_generator():
        assert fill(out, 3)[1] == [] and "generator" not in caplog.messages[-1].split()
        fill(out, 6, stop_at=4)
        assert f"The puzzles made with generator {GENERATOR} and" in caplog.text
        assert fill(out, 6)[1] == [4, 5, 6]
    after = list(read_records(out))
    assert after[:3] == records[:3] and generators(out) == [0, 0, 0, 1, 1, 1]
    assert after[3].puzzle != records[3].puzzle
    assert after[3].origin.index > after[2].origin.index


def test_a_replacement_that_was_given_up_takes_no_older_puzzle_away(out, records):
    fill(out, 2)
    with newer_generator():
        fill(out, 9, force=True, stop_at=3)
        fill(out, 4)
    assert list(read_records(out))[:2] == records[:2] and generators(out) == [0, 0, 1, 1]


@pytest.mark.parametrize("stop_at", [None, 2], ids=["finished", "unfinished"])
def test_an_older_generator_adds_nothing_to_a_newer_one(out, stop_at):
    with newer_generator():
        fill(out, 3, stop_at=stop_at)
    before = snapshot(out)
    with pytest.raises(InputError, match="newer nuripress"):
        fill(out, 5)
    assert snapshot(out) == before


def test_a_second_run_is_kept_out_under_any_name(tmp_path, monkeypatch):
    monkeypatch.setattr(work_file, "_LOCK_SECONDS", 0)
    (tmp_path / "link.jsonl").symlink_to(tmp_path / "p.jsonl")
    with file_run(tmp_path / "p.jsonl", RECIPE, "a"):
        for name in ("p.jsonl", "link.jsonl", "p.jsonl"):
            with pytest.raises(WorkError, match="another run is writing"):
                fill(tmp_path / name, 2, force=True)


def test_a_file_that_appears_during_the_run_is_not_overwritten(out, records):
    with pytest.raises(WorkError, match="something else"), file_run(out, RECIPE, "gärten") as ours:
        for _ in ours.fill(2, workers=1):
            out.write_text("precious")
    assert out.read_text() == "precious"
    assert fill(out, 2, force=True)[1] == [2]


def test_a_run_that_dries_up_keeps_what_it_has(out, records, monkeypatch):
    made = [replace(record, origin=None, extra=record.origin.extra) for record in records[:2]]
    draws = iter(made)
    monkeypatch.setattr(run, "MAX_REPEATS", 3)
    monkeypatch.setattr(making, "make", lambda recipe, seed: next(draws, made[0]))
    for _ in range(2):
        with pytest.raises(WorkError, match=r"stopped at 2 of 9 .* holds those that were made"):
            fill(out, 9)
        assert_whole(out, records[:2])


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("p.txt", "end its name in"),
        ("dir.json", "not a plain file"),
        ("file/p.json", "cannot write"),
    ],
)
def test_a_bad_place(tmp_path, name, message):
    (tmp_path / "dir.json").mkdir()
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=message):
        fill(tmp_path / name, 1)
