import threading

import pytest

from nuripress.cli import main, progress
from nuripress.kinds.operations import making

SLOT = "kind: nurikabe, size: 6, difficulty: easy"
FLAGS = ["nurikabe", "--size=6", "--difficulty=easy", "--code=a", "--workers=1"]
CONFIGS = {
    "book": f"title: A\nsections: [{{{SLOT}, count: 1}}]",
    "daily": f"title: A\nbase_url: https://example.org/\nschedule: {{default: [{{{SLOT}}}]}}",
}


@pytest.mark.parametrize("command", ["generate", "sheet", "book", "daily"])
def test_a_pipe_hears_of_a_slow_first_puzzle(command, tmp_path, monkeypatch, capsys):
    heard = threading.Event()

    def slow(recipe, seed):
        heard.wait(30)
        raise KeyboardInterrupt

    monkeypatch.setattr(progress, "LEAST_GAP", 0.01)
    monkeypatch.setattr(progress.log, "filters", [lambda record: heard.set() or True])
    monkeypatch.setattr(making, "make", slow)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.yaml").write_text(CONFIGS.get(command, ""))
    arguments = {"generate": FLAGS, "sheet": [*FLAGS, "--out=a.pdf"]}.get(command, ["a.yaml"])
    with pytest.raises(SystemExit, match="130"):
        main([command, *arguments])
    printed, said = capsys.readouterr()
    assert not printed
    assert "Nurikabe 6x6, easy: 0 of 1 made, after" in said
