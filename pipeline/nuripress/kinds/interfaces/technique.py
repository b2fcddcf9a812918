"""A kind's ladder: each technique and flaw declared once, and the hooks that follow from them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from nuripress.engine.board import Board
from nuripress.engine.findings import Findings, report
from nuripress.engine.kernel import inline, switch
from nuripress.engine.ladder import ladder_size, rung, use_technique
from nuripress.engine.position import Position
from nuripress.kinds.interfaces.scene import Say, Scene
from nuripress.puzzle import Level

Look = Callable[[Any, Findings], None]
Need = Callable[[Any], Any]


@dataclass(frozen=True)
class Technique:
    """One way in which a person finds the colour of some cells."""

    line: str
    """Its sentence, under `steps` in the wording. The last part is its name."""
    level: Level
    weight: int
    """The effort of spotting it, from 1 for a glance."""
    look: Look
    """A kernel that reports every instance. It must end even on a broken position."""
    reason: Say = Scene.reason
    needs: tuple[Need, ...] = ()
    """Kernels that bring up to date what it reads, beyond what `survey` does."""
    costly: bool = False
    """Too slow for most drafts and suppositions. So are all after it."""

    @property
    def name(self) -> str:
        return self.line.rpartition(".")[2]

    @property
    def effort(self) -> tuple[int, int]:
        """What orders a ladder."""
        return self.level.rank, self.weight


@dataclass(frozen=True)
class Flaw:
    """A rule that can be seen to be broken, which ends a supposition."""

    line: str
    """Its sentence, under `flaws` in the wording."""
    look: Callable[[Any], Board]
    """A kernel that gives the cells at fault, or none."""
    reason: Say = Scene.reason
    needs: tuple[Need, ...] = ()


SUPPOSE = Technique("suppose", Level.EXPERT, 40, lambda position, found: None)
"""The last rung of every ladder. The engine applies it."""


def in_order(steps: Iterable[Technique]) -> list[Technique]:
    """Easiest first. Equally easy ones keep their order."""
    return sorted(steps, key=lambda step: step.effort)


def register_ladder(
    position_type: type[Position], ladder: Sequence[Technique], flaws: Sequence[Flaw]
) -> None:
    """Give the engine a ladder that is in order and ends with supposing."""
    steps = ladder[:-1]
    cheap = next((index for index, step in enumerate(steps) if step.costly), len(steps))
    size = len(steps), cheap, len(flaws)
    levels = tuple(technique.level.rank for technique in ladder)
    weights = tuple(technique.weight for technique in ladder)
    use = switch(
        [
            *_prepared((technique.look, technique.needs) for technique in steps),
            *_prepared((_reported(flaw.look), flaw.needs) for flaw in flaws),
        ]
    )
    ladder_size.register(position_type, lambda position: size)
    rung.register(position_type, lambda position, index: (levels[index], weights[index]))
    use_technique.register(
        position_type, lambda position, index, found: use(index, position, found)
    )


def _prepared(looks: Iterable[tuple[Look, tuple[Need, ...]]]) -> Iterator[Look]:
    """They always look in order, so a need is met once, before the first that has it."""
    met: set[Need] = set()
    for look, needs in looks:
        for need in reversed(needs):
            look = look if need in met else _after(need, look)
        met.update(needs)
        yield look


def _after(need: Need, look: Look) -> Look:
    @inline
    def prepared(position: Any, found: Findings) -> None:
        need(position)
        look(position, found)

    return prepared


def _reported(look: Callable[[Any], Board]) -> Look:
    @inline
    def reported(position: Any, found: Findings) -> None:
        cells = look(position)
        report(found, cells.first(), cells, cells.none())

    return reported
