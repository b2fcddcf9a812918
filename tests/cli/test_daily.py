import json
import subprocess
import sys

import pytest

from nuripress.cli import main
from nuripress.kinds.operations.files import to_text
from tests.publish.daily.desk import Desk, day
from tests.samples import SAMPLES, SHARED, needs_shared


@pytest.fixture
def desk(tmp_path, monkeypatch):
    return Desk(tmp_path, monkeypatch)


@pytest.fixture
def call(desk, capsys):
    def call(command, *arguments):
        with pytest.raises(SystemExit) as end:
            main([*command.split(), *map(str, [desk.config, *arguments, "--out", desk.out])])
        return end.value.code, *capsys.readouterr()

    return call


def test_nightly_says_one_line_or_fails_with_the_cause(desk, call):
    summary = "Published No. 1 (2027-01-01); 3 days in stock; 1 day proved again.\n"
    assert call("nightly") == (0, summary, "")
    desk.edit(timezone="Mars")
    status, out, error = call("nightly")
    assert (status, out) == (2, "") and "line 3: timezone" in error
    assert "line 3: timezone" in (desk.out / "nightly.log").read_text()


def test_a_date_stands_for_today(desk, call):
    status, _, error = call("daily", "--date", day(2))
    assert status == 0 and "warning: 2027-01-02 lies ahead" in error
    assert desk.days() == [day(1), day(2)]
    status, _, error = call("daily", "--date", "2/1/2027")
    assert status == 2 and "year-month-day" in error


def test_a_trial_gives_way_to_a_start(desk, call):
    desk.edit(start=None)
    call("daily")
    desk.edit(start=day(0))
    assert call("daily")[0] == 2
    status, out, error = call("daily", "--restart")
    assert status == 0 and out.startswith("Published Nos. 1 to 2") and "trial-1" in error


def test_an_editor_looks_rejects_and_pins(desk, call, tmp_path):
    call("daily")
    assert json.loads(call("stock show", day(2))[1]) == desk.stocked(2)[0]
    assert call("stock reject", day(2))[1].startswith("2027-01-02 Sat  1  nurikabe")
    grid = tmp_path / "mine.txt"
    grid.write_text(to_text(SAMPLES["nurikabe"]), encoding="utf-8")
    assert call("stock pin", day(3), grid)[0] == 0
    lines = call("stock list")[1].splitlines()
    assert [line.endswith("pinned") for line in lines] == [False, True, False]
    assert call("stock reject", day(1))[0] == 2


def test_a_pin_is_credited_by_flags(desk, call, tmp_path):
    call("daily")
    grid = tmp_path / "mine.txt"
    grid.write_text(to_text(SAMPLES["nurikabe"]), encoding="utf-8")
    status, _, error = call("stock pin", day(2), grid, "--author", "A\x07")
    assert status == 2 and "--author: it holds U+0007" in error
    credits = ["--author", " Ann  Lee ", "--title", "<Moat>", "--source", "The Bugle"]
    assert call("stock pin", day(2), grid, *credits)[0] == 0
    desk.run(2)
    page = desk.text("index.html")
    assert all(text in page for text in ("by Ann Lee", "&lt;Moat&gt;", "Source: The Bugle"))


def test_syndicate_names_its_files_and_the_stock_shows_them_fixed(desk, call, tmp_path):
    flags = ["--from", day(1), "--days", 2, "--into", tmp_path / "paper"]
    for bad in (["--width", "85"], ["--width", "2mm"], ["--to", "jpg"], ["--days", "0"]):
        status, _, error = call("syndicate", *flags, *bad)
        assert status == 2 and bad[0] in error
    status, out, _ = call("syndicate", *flags, "--to", "SVG", "--width", "8,5 cm")
    assert status == 0
    assert out.splitlines() == [str(tmp_path / f"paper/{day(n)}-1.svg") for n in (1, 2)]
    call("daily")
    lines = call("stock list")[1].splitlines()
    assert [line.endswith("delivered") for line in lines] == [True, False, False]


def test_the_stock_goes_out_although_no_kernel_can_load(desk):
    desk.run(1)
    script = "import sys; sys.modules.update(numba=None, llvmlite=None)\n"
    script += "from nuripress.cli import main; main()"
    arguments = ["nightly", desk.config, "--out", desk.out, "--date", day(2)]
    run = subprocess.run(
        [sys.executable, "-c", script, *map(str, arguments)], capture_output=True, text=True
    )
    assert run.returncode == 1 and "could be made" in run.stderr and "Published No. 2" in run.stderr
    assert "the solver cannot run" in run.stderr and "proved again" not in run.stderr
    assert desk.days() == [day(1), day(2)]


@needs_shared
def test_the_example_config_works_as_it_stands(desk, call):
    desk.config = SHARED / "examples" / "daily.yaml"
    desk.set_clock(4)
    status, _, error = call("daily")
    assert status == 0 and "the example's code" in error
    assert [len(desk.puzzles(number)) for number in (1, 2, 3, 4)] == [2, 2, 2, 1]
