"""The sentences of the techniques that need no route, and the cells that they rest on."""

from nuripress.kinds.interfaces.cell_sets import around, group_at, groups_in, smallest_part
from nuripress.kinds.interfaces.scene import Reason, Scene, block_named, place_of, short, way_to
from nuripress.kinds.nurimeizu.trial import room_at, shortest_loop


def marked_room(scene: Scene) -> Reason:
    return scene.reason(case=str(scene.clue_at(scene.subject)))


def whole_room(scene: Scene) -> Reason:
    known = room_at(scene, scene.subject) & (
        scene.painted_cells if scene.paint else scene.white_cells
    )
    return scene.reason(known, scene.colours, cell=short(min(known)))


def fills_block(scene: Scene) -> Reason:
    """The room would complete a block of the colour that it does not get."""
    other = scene.white_cells if scene.paint else scene.painted_cells
    block = scene.full_block(other | room_at(scene, scene.subject), [scene.subject])
    return scene.reason(block, **block_named(block))


def white_exit(scene: Scene) -> Reason:
    beside = scene.beside([scene.subject])
    pieces = [piece for piece in groups_in(scene.white_cells) if piece & beside]
    piece = min(pieces, key=lambda piece: (len(scene.beside(piece) & scene.open_cells), len(piece)))
    last, way = way_to(piece, scene.subject)
    return scene.reason(piece, count=len(piece), way=way, **place_of(last, "other_"))


def walled_in(scene: Scene) -> Reason:
    return scene.reason(scene.beside(group_at(scene.subject, scene.open_cells)))


def rim(scene: Scene) -> Reason:
    room, pieces = room_at(scene, scene.subject), []
    for cell in sorted(around({scene.subject}) & scene.painted_cells):
        piece = {cell}
        while grown := (around(piece) & scene.painted_cells) - piece:
            piece |= grown
        if around(piece) - piece - scene.white_cells <= room:
            pieces.append(piece)
    piece = min(pieces, key=len)
    nearest = min(piece & around({scene.subject}))
    return scene.reason(piece, count=len(piece), cell=short(nearest))


def closes_loop(scene: Scene) -> Reason:
    room = room_at(scene, scene.subject)
    loop = shortest_loop(scene.white_cells | room, room)
    return scene.reason(loop, count=len(loop))


def cuts_maze(scene: Scene) -> Reason:
    room = room_at(scene, scene.subject)
    white = scene.white_cells - room
    part = smallest_part(white, scene.all_cells - scene.painted_cells - room)
    cut_off = part & white
    return scene.reason(
        cut_off | (scene.beside(part) - room), count=len(cut_off), cell=short(min(cut_off))
    )
