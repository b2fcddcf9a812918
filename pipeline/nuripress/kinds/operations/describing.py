"""Turns the step that the grader has in hand into a `Deduction`."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import product

from nuripress.engine.board import column_of, row_of
from nuripress.engine.grade import FOLLOW, FOUND, RETRACE
from nuripress.engine.view import View, bits_of, cells_of
from nuripress.kinds.interfaces.scene import Scene, listed
from nuripress.kinds.interfaces.technique import SUPPOSE, Technique
from nuripress.kinds.shared.grading import Grader
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell, Cells, Contradiction, Deduction
from nuripress.wording.lines import english


def describe(grader: Grader) -> Deduction:
    ladder = grader.state.ladder
    if grader.techniques.ladder[ladder.found.technique] is SUPPOSE:
        step = _supposition(grader)
    else:
        step = _step(grader, ladder.position, ladder.found)
    scene = _scene(grader, "", ladder.position, ladder.found)
    return replace(step, written=grader.techniques.written(scene, ladder.found.layers))


def _scene(grader: Grader, line: str, position: View, found: View) -> Scene:
    subject, other = ((row_of(cell), column_of(cell)) for cell in (found.subject, found.other))
    paint, white = grader.techniques.cells(found.layers)
    name_of, shown = grader.techniques.name_of, set(cells_of(found.shown))
    return Scene(
        line, grader.puzzle, position, subject, other, paint, white, name_of, shown, found.number
    )


def _step(grader: Grader, position: View, found: View) -> Deduction:
    technique = grader.techniques.ladder[found.technique]
    scene = _scene(grader, f"steps.{technique.line}", position, found)
    return _deduction(technique, scene, *technique.reason(scene))


def _deduction(technique: Technique, scene: Scene, sentence: Phrase, because: Cells) -> Deduction:
    render = english().render
    facts = {name: v if isinstance(v, int) else render(v) for name, v in sentence.names.items()}
    step = technique.name, technique.level, scene.paint, scene.white, render(sentence), facts
    return Deduction(*step, because, sentence=sentence)


def _contradiction(grader: Grader) -> Contradiction:
    ladder = grader.state.ladder
    flaw = grader.techniques.flaws[ladder.consequences.technique]
    scene = _scene(grader, f"flaws.{flaw.line}", ladder.supposed, ladder.consequences)
    sentence, cells = flaw.reason(scene)
    return Contradiction(flaw.line.rpartition(".")[2], cells, english().render(sentence), sentence)


def _supposition(grader: Grader) -> Deduction:
    ladder, scan = grader.state.ladder, grader.state.scan
    contradiction = _contradiction(grader)
    chain: list[Deduction] = []
    rounds: list[Phrase] = []
    for _ in retrace(grader, _needed_cells(grader)):
        chain.append(_step(grader, ladder.supposed, ladder.consequences))
        rounds += _in_brief(grader, ladder.consequences.layers)
    # Should single steps come to no contradiction at all, that of the scan stands.
    if ladder.consequences.count:
        contradiction = _contradiction(grader)
    painted, white = grader.techniques.colours[scan.layer]
    supposed, concluded = (painted, white) if scan.painted else (white, painted)
    scene = _scene(grader, "steps.suppose", ladder.position, ladder.found)
    sentence, _ = scene.reason(
        case=supposed,
        story=Joined((*(step.sentence for step in chain), contradiction.sentence)),
        supposed=Phrase(f"colours.{supposed}"),
        concluded=Phrase(f"colours.{concluded}"),
        consequences=_consequences(rounds),
        contradiction=contradiction.sentence,
        **grader.techniques.supposition_names(scene),
    )
    because = {*contradiction.cells, *(cell for step in chain for cell in step.because)}
    step = _deduction(SUPPOSE, scene, sentence, tuple(sorted(because)))
    return replace(step, chain=tuple(chain), contradiction=contradiction)


def _in_brief(grader: Grader, layers: View) -> Iterator[Phrase]:
    for colours, layer in zip(grader.techniques.colours, layers, strict=False):
        for colour, board in zip(colours, (layer.painted, layer.white), strict=True):
            if cells := listed(cells_of(board)):
                names = {"cells": Joined(cells, ", "), "colour": Phrase(f"colours.{colour}")}
                yield Phrase("steps.round", names)


def _consequences(rounds: list[Phrase]) -> Joined:
    """The chain as a bare list of cells, which a user's own sentence may prefer to the story."""
    if not rounds:
        return Joined(())
    listed = reduce(lambda one, other: Phrase("steps.then", {"first": one, "next": other}), rounds)
    return Joined((Phrase("steps.consequences", {"rounds": listed}), ""))


def retrace(grader: Grader, cells: set[Cell]) -> Iterator[set[Cell]]:
    """Follow the supposition by steps that decide some of `cells`, and give those of each step."""
    wanted, task = bits_of(cells, grader.puzzle.height), RETRACE
    while grader.run(task, wanted) == FOUND:
        task = FOLLOW
        layers = grader.state.ladder.consequences.layers
        yield {cell for each in layers for cell in cells_of(each.painted) + cells_of(each.white)}


def _cells_to_try(grader: Grader, coloured: set[Cell]) -> Iterator[set[Cell]]:
    """The scan takes its steps in rounds, where two may give a cell both colours. Single steps
    never do, so they may need other cells, or another order, to come to a contradiction.
    """
    yield coloured
    everywhere = set(product(range(grader.puzzle.height), range(grader.puzzle.width)))
    yield everywhere
    yield from (everywhere - step for step in list(retrace(grader, coloured)))


def _needed_cells(grader: Grader) -> set[Cell]:
    """The cells of a chain that has no step to spare. Each step is left out in turn."""
    consequences = grader.state.ladder.consequences
    needed = set(cells_of(grader.state.ladder.coloured))
    for cells in _cells_to_try(grader, needed):
        steps = list(retrace(grader, cells))
        if consequences.count:
            needed = cells
            break
    waiting = steps.copy() if consequences.count else []
    while waiting:
        fewer = set().union(*steps) - waiting.pop()
        shorter = list(retrace(grader, fewer))
        if len(shorter) < len(steps) and consequences.count:
            needed, steps, waiting = fewer, shorter, shorter.copy()
    return needed
