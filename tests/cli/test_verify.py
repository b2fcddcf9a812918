from dataclasses import replace

from nuripress.kinds.operations.files import to_pzprv3, write_records
from nuripress.puzzle import Level
from tests.cli.calls import call
from tests.samples import SAMPLES, one

SOUND = SAMPLES["nurikabe"]
WRONG = replace(SOUND, title="Slip", answer=(*SOUND.answer[:3], "..#.."))


def verify(capsys, path, *records):
    write_records(path, records)
    return call(capsys, "verify", path)


def test_a_sound_file_passes_whatever_its_stored_level(capsys, tmp_path):
    records = replace(SOUND, difficulty=Level.HARD), one("1 .")
    status, out, _ = verify(capsys, tmp_path / "a.json", *records)
    assert (status, out) == (0, "2 puzzles: 2 sound\n")


def test_each_faulty_puzzle_is_named(capsys, tmp_path):
    path = tmp_path / "a.jsonl"
    status, out, _ = verify(capsys, path, WRONG, one("1 ."), one("2 .\n. ."), one("9 ."))
    wrong, multiple, none, count = out.splitlines()
    assert status == 1
    assert wrong.startswith(f"{path} line 1 (Slip): its stored answer is wrong")
    assert multiple == f"{path} line 3: it has more than one answer"
    assert "larger than the grid" in none
    assert count == "4 puzzles: 1 sound, 3 wrong"


def test_an_unreadable_file_outranks_a_wrong_painting(capsys, tmp_path):
    path = tmp_path / "saved.pzprv3"
    path.write_text(to_pzprv3(WRONG))
    assert call(capsys, "verify", path).status == 1
    status, out, _ = call(capsys, "verify", tmp_path / "missing.json", path)
    assert status == 2
    assert out.endswith("2 puzzles: 1 wrong, 1 unreadable\n")


def test_a_turned_repeat_is_warned_of(capsys, tmp_path):
    status, out, err = verify(capsys, tmp_path / "a.jsonl", one("2 . ."), one(".\n.\n2"))
    assert (status, out) == (0, "2 puzzles: 2 sound; 1 repeat\n")
    assert "line 2 repeats an earlier puzzle" in err


def test_workers_that_read_a_long_file_name_its_lines(capsys, tmp_path):
    path = tmp_path / "a.jsonl"
    write_records(path, [*[SOUND] * 150, WRONG, *[SOUND] * 49])
    lines = path.read_text().splitlines()
    lines[170] = '{"kind":"nurikabe"}'
    path.write_text("\n".join(lines))
    status, out, err = call(capsys, "verify", path, "--workers", "2")
    assert status == 2
    assert out.startswith(f"{path} line 151 (Slip): its stored answer is wrong")
    assert out.endswith("200 puzzles: 198 sound, 1 wrong, 1 unreadable; 198 repeats\n")
    assert f"{path} line 171: the record lacks" in err
