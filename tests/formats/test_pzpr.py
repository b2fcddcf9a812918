"""Our links and pzprv3 files, judged by the npm package behind puzz.link."""

import json
import os
import random
import shutil
import subprocess
from dataclasses import replace
from itertools import chain
from pathlib import Path

import pytest

from nuripress.kinds.operations.files import link, read_records, read_text, to_pzprv3
from nuripress.puzzle import Record
from tests.samples import SAMPLES, SHARED, needs_shared, one, random_puzzle

JUDGE = Path(__file__).parent / "pzpr"

pytestmark = [
    pytest.mark.parametrize("kind", ["nurikabe", "nurimeizu"]),
    pytest.mark.skipif(
        not (shutil.which("node") and (JUDGE / "node_modules" / "pzpr").is_dir())
        and not os.environ.get("NURIPRESS_REQUIRE_PZPR"),
        reason="needs Node.js and `npm install --no-package-lock --prefix tests/formats/pzpr`",
    ),
]


def opened(texts):
    command = ["node", str(JUDGE / "open.js")]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    views = json.loads(done.stdout)
    assert len(views) == len(texts)
    return views


def test_it_opens_our_puzzles_and_we_open_its(kind):
    rng = random.Random(9)
    values = ["?", 1, 2, 15, 16, 255, 256, 4095] if kind == "nurikabe" else None
    sizes = [
        (1, 2),
        (2, 1),
        (36, 20),
        *((rng.randint(1, 11), rng.randint(2, 11)) for _ in range(30)),
    ]
    puzzles = [random_puzzle(rng, kind, *s, rng.choice([2, None]), values) for s in sizes]
    texts = [*map(link, puzzles), *(to_pzprv3(Record(puzzle)) for puzzle in puzzles)]
    for puzzle, view in zip(puzzles * 2, opened(texts), strict=True):
        assert (view["width"], view["height"]) == (puzzle.width, puzzle.height)
        assert view["clues"] == list(chain(*puzzle.clues))
        assert view["rooms"] == (puzzle.rooms and list(chain(*puzzle.rooms)))
        assert view["link"].partition("?")[2] == link(puzzle).partition("?")[2]
        assert one(view["link"]).puzzle == one(view["file"]).puzzle == puzzle


def test_we_open_what_it_saves_after_some_play(kind):
    rng = random.Random(10)
    values = [1, 2, 16, 120] if kind == "nurikabe" else None
    sizes = [(3, 8), (9, 4), (2, 2), (18, 10)]
    puzzles = [random_puzzle(rng, kind, *size, None, values) for size in sizes]
    saved = [view["saved"] for view in opened(list(map(link, puzzles)))]
    for puzzle, texts in zip(puzzles, saved, strict=True):
        assert [one(text).puzzle for text in texts] == [puzzle] * len(texts)
    joined = read_text("\n".join(texts[0] for texts in saved))
    assert [(e.record.puzzle, e.record.author) for e in joined] == [
        (p, "Ann / Zoë") for p in puzzles
    ]


def test_it_accepts_our_answer_and_not_a_wrong_one(kind):
    record = SAMPLES[kind]
    wrong = replace(record, answer=(*record.answer[:-1], "." + record.answer[-1][1:]))
    right_view, wrong_view = opened([to_pzprv3(record), to_pzprv3(wrong)])
    assert (right_view["solved"], wrong_view["solved"]) == (True, False)
    assert one(right_view["file"]).answer == record.answer


@needs_shared
def test_it_accepts_published_answers_as_we_write_them(kind):
    records = list(read_records(SHARED / "puzzles" / f"{kind}.jsonl"))[::20]
    assert all(view["solved"] for view in opened([to_pzprv3(record) for record in records]))
