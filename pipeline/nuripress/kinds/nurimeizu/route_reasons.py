"""The sentences of the techniques that reason about the route, and the cells that they rest on."""

from nuripress.kinds.interfaces.cell_sets import group_at, path, smallest_part
from nuripress.kinds.interfaces.scene import Reason, Scene, direction, listed, short
from nuripress.kinds.nurimeizu.flaw_reasons import at_fault, first_flaw
from nuripress.kinds.nurimeizu.rules import CIRCLE, GOAL, START, TRIANGLE
from nuripress.kinds.nurimeizu.trial import Trial, mark_named, room_at
from nuripress.phrase import Joined, Phrase
from nuripress.puzzle import Cell


def route_way(scene: Scene) -> Reason:
    trial, cell = Trial.of(scene), scene.subject
    ways = sorted(trial.ways(cell) - trial.on)
    shut = sorted((scene.beside([cell]) & trial.off) - trial.painted)
    left = {"ways": tuple(direction(cell, way) for way in ways), "count": len(ways)}
    story = *(_why_shut(trial, side) for side in shut), Phrase("steps.nurimeizu.ways-left", left)
    because = {*trial.from_mark(cell), *scene.beside([cell])} - scene.decided
    return scene.reason(because, place=trial.on_its_way(cell), story=Joined(story), count=len(ways))


def _why_shut(trial: Trial, cell: Cell) -> Phrase:
    route = trial.scene.beside([cell]) & trial.on
    if trial.scene.clue_at(cell) == TRIANGLE:
        case = "triangle"
    elif len(route) > 2 or any(trial.spare(each, trial.on) >= 0 for each in route):
        case = "branch"
    else:
        case = "dead-end"
    return Phrase(f"steps.nurimeizu.shut.{case}", {"cell": short(cell)})


def link(scene: Scene) -> Reason:
    before, room = Trial.of(scene), room_at(scene, scene.subject)
    trial = before.coloured(room | before.marked(START, GOAL, CIRCLE, TRIANGLE), painted=False)
    trial = trial.pencilled()
    added = trial.on - before.on
    way = group_at(min(added & room, default=scene.subject), added)
    ends = scene.beside(way) & before.on
    flaw = first_flaw(trial)
    assert flaw, "a link that the route cannot use breaks a rule"
    return scene.reason({*way, *ends, *at_fault(flaw)}, ends=listed(ends), flaw=flaw.sentence)


def no_short_cut(scene: Scene) -> Reason:
    trial = Trial.of(scene)
    white = trial.white | trial.marked(START, GOAL)
    (start,), (goal,) = trial.marked(START), trial.marked(GOAL)
    missed = min(trial.marked(CIRCLE) - group_at(start, white) - group_at(goal, white))
    way = path(start, {goal}, white | room_at(scene, scene.subject))
    return scene.reason([*way, missed], place=mark_named(scene, missed))


def bottleneck(scene: Scene) -> Reason:
    trial = Trial.of(scene)
    part = smallest_part(trial.on, scene.all_cells - trial.off - {scene.subject})
    behind = min(part & trial.marked(START, GOAL, CIRCLE) or part & trial.on)
    fence = scene.beside(part) - {scene.subject}
    return scene.reason({behind, *fence}, place=mark_named(scene, behind))


def loose_ends(scene: Scene) -> Reason:
    trial = Trial.of(scene)
    loose = {cell for cell in trial.on if trial.spare(cell, trial.on) < 0}
    odd = {cell for cell in loose if trial.spare(cell, trial.on) == -1}
    rest = ((scene.all_cells - trial.on - trial.off) | loose) - {scene.subject}
    parts = (group_at(way, rest) for way in sorted(scene.beside([scene.subject]) & rest))
    part = min((part for part in parts if len(part & odd) % 2), key=len)
    ends, fence = part & odd, scene.beside(part) - {scene.subject}
    return scene.reason(ends | fence, count=len(ends), ends=listed(ends))
