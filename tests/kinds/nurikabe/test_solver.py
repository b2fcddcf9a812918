"""The stronger methods, each alone, and then as `solve` combines them."""

import random
import signal
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing
from functools import cache
from itertools import islice, product

import pytest

from nuripress.engine.search import ENOUGH, PAUSED
from nuripress.kinds.nurikabe.hard import encoding, turns
from nuripress.kinds.nurikabe.hard.clause_learning import Learning
from nuripress.kinds.nurikabe.hard.remainder import Prospect, Remainder, remainder_of
from nuripress.kinds.nurikabe.hard.thorough import THOROUGH
from nuripress.kinds.nurikabe.solver import SOLVER
from nuripress.kinds.operations.solving import count_answers, solve
from nuripress.kinds.shared.islands.rules import broken_rule
from nuripress.kinds.shared.plain_rules import neighbours
from nuripress.kinds.shared.probing import Probing
from nuripress.puzzle import Puzzle, Verdict
from tests.kinds.answers import all_answers
from tests.kinds.nurikabe import reference
from tests.kinds.nurikabe.boards import roomy_puzzle
from tests.kinds.seas import grid_of
from tests.samples import ROOT, one

PLENTY = 10**9
HARD = "nurikabe/10/10/5ibj4zp7i9j6zz3i8ja"
# Nothing decides this in the time that a test may take.
ENDLESS = Puzzle(
    "nurikabe", 16, 16, grid_of(dict.fromkeys(product((2, 7, 13), (2, 8, 13)), 13), 16, 16)
)


def linked(path):
    return one(f"https://puzz.link/p?{path}").puzzle


@cache
def small_cases():
    """Boards with the answers that exhaustive enumeration finds."""
    draw = random.Random(4)
    puzzles = [reference.small_puzzle(draw) for _ in range(350)]
    cases = [(puzzle, reference.answers(puzzle)) for puzzle in puzzles]
    counts = Counter(min(len(answers), 2) for _, answers in cases)
    assert min(counts[0], counts[1], counts[2]) >= 10
    return cases


@cache
def roomy_cases():
    """Boards with room for loops and errands, and the answers that the quick search finds."""
    draw, cases = random.Random(5), []
    while len(cases) < 60:
        width, height = draw.choice([(6, 6), (7, 5), (7, 7), (2, 14), (3, 10), (5, 5)])
        puzzle = roomy_puzzle(draw, width, height, painted=draw.uniform(0.15, 0.6))
        if len(answers := set(islice(all_answers(puzzle), 101))) <= 100:
            cases.append((puzzle, answers))
    return cases


def untouched(puzzle):
    """A remainder that owes nothing to probing."""
    clues, cells = dict(puzzle.given()), frozenset(neighbours(puzzle.width, puzzle.height))
    islands = [
        Prospect(cell, None if clue == "?" else clue, frozenset([cell]), cells)
        for cell, clue in clues.items()
    ]
    return Remainder(puzzle, frozenset(clues), tuple(islands))


def learnt_answers(remainder, known=()):
    with closing(Learning(remainder, list(known))) as learning:
        learning.run(PLENTY, wanted=PLENTY)
        assert learning.complete
        return Counter(learning.answers)


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        ("nurikabe/6/6/m8n8i9u", Verdict.MULTIPLE),
        ("nurikabe/10/10/p2q8j7m2h7zh4h8m4j2q6p", Verdict.UNIQUE),
        (HARD, Verdict.UNIQUE),
    ],
)
def test_known_links(path, verdict):
    assert solve(linked(path)).verdict is verdict
    assert turns.take_turns(linked(path), None).verdict is verdict


def test_one_step_does_not_decide_a_hard_puzzle():
    command = [sys.executable, "-m", "nuripress", "solve", f"https://puzz.link/p?{HARD}"]
    done = subprocess.run([*command, "--json", "--max-steps", "1"], capture_output=True, text=True)
    assert done.returncode == 1
    assert '"verdict":"undecided"' in done.stdout.replace(" ", "")


@pytest.mark.parametrize("cases", [small_cases, roomy_cases])
def test_thorough_probing_finds_every_answer(cases):
    for puzzle, expected in cases():
        probing, found = Probing(THOROUGH, puzzle, wanted=1), Counter()
        while probing.run(PLENTY) == ENOUGH:
            found[probing.latest_answer()] += 1
        assert found == Counter(expected), puzzle


@pytest.mark.parametrize("tethers", [True, False], ids=["tethers", "cuts alone"])
@pytest.mark.parametrize("cases", [small_cases, roomy_cases])
def test_learning_alone_finds_every_answer(cases, tethers, monkeypatch):
    if not tethers:
        monkeypatch.setattr(encoding, "_MOST_TETHER_CLAUSES", 0)
    for puzzle, expected in cases():
        assert learnt_answers(untouched(puzzle)) == Counter(expected), puzzle


def test_learning_finishes_a_search_wherever_it_was_paused():
    draw, paused, with_an_answer = random.Random(6), 0, 0
    for puzzle, expected in roomy_cases():
        whole = Probing(THOROUGH, puzzle)
        whole.run(PLENTY)
        steps = whole.steps
        for pause in (draw.randint(1, steps), max(1, steps - 10)):
            probing = Probing(THOROUGH, puzzle)
            if probing.run(pause) == PAUSED:
                remainder = remainder_of(puzzle, probing.settled())
                assert learnt_answers(remainder, probing.answers()) == Counter(expected), puzzle
                paused += 1
                with_an_answer += len(probing.answers())
    assert paused > 50 and with_an_answer > 10


def test_the_shortest_turns_give_the_same_verdicts(monkeypatch):
    monkeypatch.setattr(turns, "_PROBING_TURNS", {256: 1})
    monkeypatch.setattr(turns, "_LEARNING_TURN", 200)
    for puzzle, expected in small_cases() + roomy_cases():
        solution = turns.take_turns(puzzle, PLENTY)
        shown = {solution.answer, solution.other_answer} - {None}
        verdict = [Verdict.NONE, Verdict.UNIQUE, Verdict.MULTIPLE][min(len(expected), 2)]
        assert (solution.verdict, len(shown)) == (verdict, min(len(expected), 2)), puzzle
        assert shown <= expected


def test_a_small_sea_is_found_by_counting_its_cells():
    puzzle = Puzzle("nurikabe", 16, 16, grid_of({(1, 13): 241, (14, 3): 8}, 16, 16))
    assert count_answers(puzzle, 500_000).verdict is Verdict.UNDECIDED
    solution = solve(puzzle, 500_000)
    assert solution.verdict is Verdict.UNIQUE
    assert broken_rule(puzzle, solution.answer) is None


@pytest.mark.parametrize("more", [1, 2, 3_000, 400_000])
def test_a_budget_that_runs_out_proves_nothing(more):
    budget = SOLVER.fallback.after + more
    solution = solve(ENDLESS, budget)
    assert (solution.verdict, solution.answer) == (Verdict.UNDECIDED, None)
    assert budget - 3 <= solution.steps <= budget


def test_the_default_budget_ends(monkeypatch):
    monkeypatch.setattr(turns, "_DEFAULT_TURNS", 2)
    assert solve(ENDLESS).verdict is Verdict.UNDECIDED


INTERRUPTED = """
import signal
from tests.kinds.nurikabe.test_solver import *
signal.signal(signal.SIGINT, signal.default_int_handler)
search = {}
try:
    print("searching", flush=True)
    search.run(10**12)
except KeyboardInterrupt:
    raise SystemExit(130)
"""


@pytest.mark.parametrize(
    "search", ["Probing(THOROUGH, ENDLESS)", "Learning(untouched(ENDLESS), [])"]
)
def test_ctrl_c_ends_a_search_cleanly(search):
    command = [sys.executable, "-c", INTERRUPTED.format(search)]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as child:
        try:
            assert child.stdout.readline() == "searching\n"
            time.sleep(0.2)
            child.send_signal(signal.SIGINT)
            assert child.wait(30) == 130
        finally:
            child.kill()


def test_easy_puzzles_and_making_never_load_the_outside_engine():
    code = (
        "import sys\n"
        "from nuripress.kinds.operations import making, solving\n"
        "from nuripress.recipe import Recipe\n"
        "solving.solve(making.make(Recipe('nurikabe', 8, 8), b'').puzzle)\n"
        "sys.exit('pysat' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
