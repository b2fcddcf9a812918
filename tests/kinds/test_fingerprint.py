import random
from dataclasses import replace

from nuripress.kinds.operations.fingerprint import fingerprint
from tests.samples import SAMPLES, every_kind, one, random_puzzle


def moved(puzzle, move):
    clues = move(puzzle.clues)
    rooms = puzzle.rooms and move(puzzle.rooms)
    return replace(puzzle, width=len(clues[0]), height=len(clues), clues=clues, rooms=rooms)


def images(puzzle):
    for _ in range(4):
        puzzle = moved(puzzle, lambda grid: tuple(zip(*grid[::-1], strict=True)))
        yield puzzle
        yield moved(puzzle, lambda grid: grid[::-1])


def with_clues(puzzle, change):
    return replace(puzzle, clues=tuple(tuple(map(change, row)) for row in puzzle.clues))


def plain_identity(puzzle):
    """What should tell puzzles apart, worked out the slow way."""

    def clue_key(clue):
        return "end" if clue in ("S", "G") else tuple(sorted(clue)) if type(clue) is tuple else clue

    def view(image):
        rooms = {}
        for row, line in enumerate(image.rooms or ()):
            for column, room in enumerate(line):
                rooms.setdefault(room, set()).add((row, column))
        clues = image.clues if image.kind == "word" else with_clues(image, clue_key).clues
        return clues, frozenset(map(frozenset, rooms.values()))

    return frozenset(map(view, images(puzzle))), tuple(sorted(puzzle.words or ()))


@every_kind
def test_values_never_change(kind):
    """Stored books and feeds hold such ids. If this fails, mend the code and not the fixture."""
    assert fingerprint(SAMPLES[kind].puzzle) == SAMPLES[kind].id


@every_kind
def test_turns_and_mirror_images_share_it(kind):
    rng = random.Random(1)
    for width, height in [(1, 2), (5, 1), (4, 4), (7, 3), (16, 9)]:
        puzzle = random_puzzle(rng, kind, width, height)
        assert {fingerprint(image) for image in images(puzzle)} == {fingerprint(puzzle)}


@every_kind
def test_puzzles_share_it_exactly_when_they_are_the_same(kind):
    rng = random.Random(2)
    puzzles = [random_puzzle(rng, kind, *rng.choice([(2, 2), (2, 3), (3, 2)])) for _ in range(400)]
    pairs = {(fingerprint(puzzle), plain_identity(puzzle)) for puzzle in puzzles}
    assert len(pairs) == len({mark for mark, _ in pairs}) == len({same for _, same in pairs})
    assert 10 < len(pairs) < len(puzzles)


def test_presentation_is_ignored():
    maze, word, tapa = (SAMPLES[kind].puzzle for kind in ("nurimeizu", "word", "tapa-islands"))
    renumbered = tuple(tuple(19 - room for room in row) for row in maze.rooms)
    same = [
        (maze, replace(maze, rooms=renumbered)),
        (maze, with_clues(maze, lambda mark: {"S": "G", "G": "S"}.get(mark, mark))),
        (word, replace(word, words=word.words[::-1])),
        (tapa, with_clues(tapa, lambda runs: runs and runs[::-1])),
    ]
    for puzzle, twin in same:
        assert puzzle != twin
        assert fingerprint(puzzle) == fingerprint(twin)


def test_kind_and_shape_count():
    texts = ["2 . . 2", "2 .\n. 2", "double\n2 .\n. 2", "22 .\n. .", "2 2\n. ."]
    assert len({fingerprint(one(text).puzzle) for text in texts}) == len(texts)
