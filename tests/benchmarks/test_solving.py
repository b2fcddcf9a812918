"""The solver benchmark's arithmetic and protocol, with stand-ins for peers."""

import json
import shlex
import sys

import pytest

from nuripress.kinds.operations.files import record_to_json
from tests.benchmarks.peers import Peer, PeerError
from tests.benchmarks.solving import main, ratio, spread_over, with_recorded
from tests.samples import SAMPLES

PEER = """
import json, sys, time
for line in sys.stdin:
    record = json.loads(line)
    assert not record.get("answer")
    time.sleep(record.get("pause", 0))
    print(json.dumps({"verdict": "unique", "seconds": 2.0}), flush=True)
"""


def corpus(folder, **changes):
    record = record_to_json(SAMPLES["nurikabe"]) | {"peer_seconds": {"old": 4.0, "slow": None}}
    (folder / "corpus.jsonl").write_text(json.dumps(record | changes) + "\n")
    return [str(folder), "--referee", str(folder / "absent.py")]


def test_a_ratio_leaves_out_what_either_side_left_undecided():
    assert ratio({0: 8, 1: 2, 2: None, 3: 5}, {0: 1, 1: 1, 2: 1, 3: None}) == pytest.approx(4)


def test_recorded_times_are_labelled_and_scaled_by_the_referee():
    recorded = {"referee": {0: 1.0, 1: 1.0}, "ran": {0: 9.0}, "other": {0: 2.0, 1: None}}
    shown, scale = with_recorded({"referee": {0: 3.0}, "ran": {0: 1.0}}, recorded)
    assert scale == pytest.approx(3)
    assert list(shown) == ["referee", "ran", "other (recorded)", "other (recorded, scaled)"]
    assert shown["other (recorded, scaled)"] == {0: pytest.approx(6), 1: None}


def test_a_sample_is_spread_evenly():
    assert spread_over(range(100), 4) == [12, 37, 62, 87]
    assert spread_over(range(3), 0) == spread_over(range(3), 5) == [0, 1, 2]


def test_the_table_shows_peers_that_ran_beside_recorded_ones(tmp_path, capsys):
    main([*corpus(tmp_path), "--peer", "new=" + shlex.join([sys.executable, "-c", PEER])])
    rows = [line.split("|")[1:8] for line in capsys.readouterr().out.splitlines()]
    rows = [[cell.strip() for cell in row] for row in rows]
    assert ["all", "new", "1", "2.0 s", "2.0 s", "2.0 s", "0"] in rows
    assert ["all", "old (recorded)", "1", "4.0 s", "4.0 s", "4.0 s", "0"] in rows
    assert ["all", "slow (recorded)", "1", "", "", "", "1"] in rows


def test_an_answer_other_than_the_published_one_stops_the_run(tmp_path):
    answer = [row.translate(str.maketrans("#.", ".#")) for row in SAMPLES["nurikabe"].answer]
    with pytest.raises(SystemExit, match="not as published"):
        main(corpus(tmp_path, answer=answer))


def test_a_peer_that_runs_out_of_time_is_undecided():
    assert Peer([sys.executable, "-c", PEER], 0.2).ask({"pause": 60}) == {"verdict": "undecided"}


@pytest.mark.parametrize(("code", "fault"), [("print('hi')", "replied 'hi'"), ("", "ended")])
def test_a_peer_that_breaks_the_protocol_is_named(code, fault):
    peer = Peer([sys.executable, "-c", f"input(); {code}"], 60)
    with pytest.raises(PeerError, match=fault):
        peer.ask({})
    peer.close()
