"""What a test of a revision keeps of the last solution, and what it doubts."""

from nuripress.engine.board import SHAPES, Board
from nuripress.engine.entry import compiled
from nuripress.engine.memory import Struct
from nuripress.engine.trail import Trail, adopt, doubt
from nuripress.engine.view import bits_of, cells_of


class Bench(Struct):
    trail: Trail
    disturbed: Board
    kept: Board


def revise_and_accept(bench):
    bench.kept = doubt(bench.trail, bench.disturbed)
    adopt(bench.trail)
    return 0


def along_a_row(columns):
    return bits_of([(0, column) for column in columns], 1)


def after(disturbed, rounds, fresh=(), hard=()):
    """The columns that are kept and the rounds that are left, where each round is one column."""
    kernel = compiled(revise_and_accept, Bench, SHAPES[0], "test")
    trail = kernel.state.trail
    for stack, columns in ((trail.rounds, rounds), (trail.fresh, fresh)):
        stack.resize(0)
        for column in columns:
            taken = stack.push()
            taken.cells, taken.is_easy = along_a_row([column]), column not in hard
    kernel.state.disturbed = along_a_row([disturbed])
    kernel.run()
    left = [column for taken in trail.rounds for _, column in cells_of(taken.cells)]
    return [column for _, column in cells_of(kernel.state.kept)], left


def test_doubt_runs_on_to_later_steps_and_never_back():
    assert after(2, rounds=[0, 1, 2, 3, 4, 5])[0] == [0]
    assert after(2, rounds=[5, 4, 3, 2, 1, 0])[0] == [4, 5]


def test_a_step_above_easy_rests_on_farther_cells():
    assert after(0, rounds=[0, 2, 3])[0] == [2, 3]
    assert after(0, rounds=[0, 2, 3], hard=[2])[0] == []


def test_steps_that_are_taken_again_come_after_those_that_were_kept():
    assert after(0, rounds=[9, 0, 7, 1], fresh=[1, 0])[1] == [9, 7, 1, 0]
