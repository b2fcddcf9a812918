"""Plain data that every layer shares."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol, TypeVar

from nuripress.phrase import Phrase

MAX_SIDE = 64
PAINTED = "#"
WHITE = "."
UNDECIDED = "-"

Cell = tuple[int, int]
"""Row and column, from zero."""

Cells = tuple[tuple[int, ...], ...]
"""The cells of a step. A Double Nurikabe's carry the grid as a third number."""

Clue = int | str | tuple[int, ...]
Grid = tuple[tuple[Clue | None, ...], ...]
Rows = tuple[str, ...]
T = TypeVar("T")


class Level(StrEnum):
    """How hard a puzzle is: the hardest class of technique that it needs."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @cached_property
    def rank(self) -> int:
        """0 for easy, up to 3 for expert."""
        return list(Level).index(self)


class Verdict(StrEnum):
    """What a count of a puzzle's answers showed."""

    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNDECIDED = "undecided"
    INVALID = "invalid"


class _DisplayModule(Protocol):
    def text(self, thing: Any, /) -> str: ...
    def html(self, thing: Any, /) -> str | None: ...
    def url(self, puzzle: "Puzzle", /) -> str | None: ...


class Drawable:
    """Prints as a grid, and draws itself in a notebook."""

    display: ClassVar[Callable[[], _DisplayModule]]
    """Loads the module that does so. It needs the layers above this one, so the package sets it."""

    def __str__(self: Any) -> str:
        return Drawable.display().text(self)

    def _repr_html_(self: Any) -> str | None:
        return Drawable.display().html(self)


@dataclass(frozen=True)
class Puzzle(Drawable):
    """What is printed, and nothing else."""

    __slots__ = ("_notes",)  # See `notes_on`. No copy, pickle or `vars` has them.

    kind: str
    width: int
    height: int
    clues: Grid
    rooms: tuple[tuple[int, ...], ...] | None = None
    words: tuple[str, ...] | None = None

    def given(self) -> Iterator[tuple[Cell, Clue]]:
        """Each clue with its cell, in reading order."""
        for row, line in enumerate(self.clues):
            for column, clue in enumerate(line):
                if clue is not None:
                    yield (row, column), clue

    def __getstate__(self) -> dict[str, Any]:
        return vars(self)


def notes_on(puzzle: Puzzle) -> dict[object, Any]:
    """What has been worked out from a puzzle, which must be one of tuples: they cannot change."""
    if (notes := getattr(puzzle, "_notes", None)) is None:
        object.__setattr__(puzzle, "_notes", notes := {})
    return notes


def noted(work: Callable[[Puzzle], T]) -> Callable[[Puzzle], T]:
    """Do `work` once a puzzle, though its reader, solver, checker and fingerprint all ask."""

    def once(puzzle: Puzzle) -> Any:
        if work not in (notes := notes_on(puzzle)):
            notes[work] = work(puzzle)
        return notes[work]

    return once


@noted
def clue_places(puzzle: Puzzle) -> tuple[tuple[int, ...], tuple[Clue, ...]]:
    """How many cells come before each clue, and the clues, in reading order."""
    cells = enumerate(chain.from_iterable(puzzle.clues))
    found = {place: clue for place, clue in cells if clue is not None}
    return tuple(found), tuple(found.values())


@dataclass(frozen=True)
class Half:
    """One of the two grids in the answer of a Double Nurikabe."""

    clues: Grid
    answer: Rows


Answer = Rows | tuple[Half, Half]


class AnswerGrid(NamedTuple):
    """One grid of an answer. Its puzzle has only the clues that belong there."""

    puzzle: Puzzle
    rows: Rows


def answer_grids(puzzle: Puzzle, answer: Answer) -> list[AnswerGrid]:
    """An answer of any kind as a list of grids."""
    halves = [part for part in answer if isinstance(part, Half)]
    grids = [AnswerGrid(replace(puzzle, clues=half.clues), half.answer) for half in halves]
    return grids or [AnswerGrid(puzzle, tuple(map(str, answer)))]


@dataclass(frozen=True)
class Origin:
    """With the record's kind, all that is needed to make its puzzle again."""

    code: str
    index: int
    options: Mapping[str, Any] = field(hash=False)
    generator: int
    grader: int
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)

    @property
    def idea(self) -> str | None:
        """The name of the idea that the puzzle drew, if it drew one."""
        return self.extra.get("idea")


@dataclass(frozen=True)
class Record(Drawable):
    """A puzzle and what is known about it. `extra` keeps the fields that we do not know."""

    puzzle: Puzzle
    answer: Answer | None = None
    id: str | None = None
    difficulty: Level | None = None
    score: int | None = None
    origin: Origin | None = None
    title: str | None = None
    author: str | None = None
    source: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    progress: Answer | None = None
    """A part-solved grid: an answer, with `-` for each undecided cell."""

    @property
    def url(self) -> str | None:
        """The puzzle on puzz.link, or None for a kind that the site does not have."""
        return Drawable.display().url(self.puzzle)


@dataclass(frozen=True)
class Solution:
    """The outcome of counting a puzzle's answers up to two.

    `seconds` is the search alone. `cause` says why there is no answer, where that is plain.
    """

    verdict: Verdict
    answer: Answer | None = None
    other_answer: Answer | None = None
    steps: int = 0
    seconds: float = 0.0
    cause: str | None = None


@dataclass(frozen=True)
class Contradiction:
    """The rule that a supposition ends by breaking, and the cells that show it."""

    flaw: str
    cells: Cells
    text: str
    sentence: Phrase


@dataclass(frozen=True)
class Deduction:
    """One step of a solution: the cells that it decides, and those that it rests on.

    `text` is `sentence` in English, and `facts` are its names. A supposition's `chain` holds the
    steps that would follow from the other colour, up to the `contradiction`.
    """

    technique: str
    level: Level
    paint: Cells
    white: Cells
    text: str
    facts: Mapping[str, int | str] = field(default_factory=dict, hash=False)
    because: Cells = ()
    chain: tuple["Deduction", ...] = ()
    contradiction: Contradiction | None = None
    sentence: Phrase | None = None
    written: Mapping[tuple[int, ...], str] = field(default_factory=dict, hash=False)
    """What it writes in cells: a word's letters, or clues that it deals to a grid."""


@dataclass(frozen=True)
class Explanation(Drawable):
    """A solution by named techniques. Level and score are None if those do not finish."""

    difficulty: Level | None
    score: int | None
    deductions: tuple[Deduction, ...]
    puzzle: Puzzle | None = field(default=None, compare=False, repr=False)


class HintStatus(StrEnum):
    """What a look at a solver's marks showed."""

    STEP = "step"
    MISTAKE = "mistake"
    SOLVED = "solved"
    STUCK = "stuck"
    INVALID = "invalid"


@dataclass(frozen=True)
class Hint:
    """The next `step`, or the `wrong` marks, or the `verdict` and `error` that rule a hint out.

    `premises` are steps that the step rests on and that no mark shows, such as naming a word.
    """

    status: HintStatus
    step: Deduction | None = None
    premises: tuple[Deduction, ...] = ()
    wrong: Cells = ()
    verdict: Verdict | None = None
    error: str | None = None


@dataclass(frozen=True)
class Book:
    """The files that the build of a book wrote, and its size.

    `files` lists all that were written, editions included. A tablet's book has only `screen`, and
    a cover that waits for a printer's figures is not there.
    """

    interior: Path
    cover: Path
    screen: Path
    store: Path
    puzzles: int
    pages: int
    files: tuple[Path, ...] = ()
