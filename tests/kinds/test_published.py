"""Every published puzzle has one answer, the published one."""

import pytest

from nuripress.kinds.operations.files import read_records
from nuripress.kinds.operations.solving import solve
from nuripress.puzzle import Verdict
from tests.samples import SHARED, needs_shared


@needs_shared
@pytest.mark.parametrize("name", ["nurikabe", "nurimeizu", "variants"])
def test_published_puzzles_solve_to_their_answers(name):
    records = list(read_records(SHARED / "puzzles" / f"{name}.jsonl"))
    assert len(records) > 50
    for record in records:
        solution = solve(record.puzzle)
        assert (solution.verdict, solution.answer) == (Verdict.UNIQUE, record.answer), record.id
