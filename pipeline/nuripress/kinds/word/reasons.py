"""What is said of a step or a flaw that rests on the words."""

from collections.abc import Iterable, Iterator, Sequence

from nuripress.engine.board import column_of, row_of
from nuripress.engine.view import View, cells_of
from nuripress.kinds.interfaces.cell_sets import path, sides
from nuripress.kinds.interfaces.scene import Reason, Scene, listed, place_of
from nuripress.kinds.shared.pieces.reasons import piece_at
from nuripress.kinds.shared.sea.ways import Way
from nuripress.kinds.word.position import NO_WORD, alike_words
from nuripress.phrase import Joined, OneOf, Phrase
from nuripress.puzzle import Cell, Puzzle


def _given(scene: Scene, cell: Cell) -> View:
    return scene.position.givens[piece_at(scene, cell).number]


def _word(scene: Scene, number: int) -> OneOf:
    return OneOf(dict.fromkeys([*alike_words(scene.puzzle.words or ()).values()][number]))


def _words_in(scene: Scene, tokens: Sequence[int]) -> set[int]:
    words = enumerate(scene.position.words)
    return {n for n, word in words if tokens[row_of(word.token)] >> column_of(word.token) & 1}


def _open_words(scene: Scene, clue: Cell) -> set[int]:
    """The word of a given letter, or else the unused words that have it."""
    given = _given(scene, clue)
    if given.word != NO_WORD:
        return {given.word}
    return _words_in(scene, given.containing) & _words_in(scene, scene.position.unused)


def _arms(scene: Scene, clue: Cell, words: Iterable[int]) -> Iterator[tuple[int, int]]:
    """For each place that a given letter may have in a word, the letters before and after it."""
    for number in words:
        text = str(_word(scene, number)[0])
        places = (index for index, letter in enumerate(text) if letter == scene.clue_at(clue))
        yield from ((index, len(text) - 1 - index) for index in places)


def _free_letters(scene: Scene) -> list[Cell]:
    return [cell for cell, _ in scene.puzzle.given() if _given(scene, cell).word == NO_WORD]


def _homes(scene: Scene, number: int) -> set[Cell]:
    """The free letters that a word has."""
    return {cell for cell in _free_letters(scene) if number in _open_words(scene, cell)}


def _choices(scene: Scene, words: Iterable[int]) -> OneOf:
    return OneOf(text for number in sorted(words) for text in _word(scene, number))


def name_of(scene: Scene, cell: Cell) -> Phrase:
    if (number := _given(scene, cell).word) == NO_WORD:
        return Phrase("places.word-through", {"letter": scene.clue_at(cell)})
    return Phrase("places.word", {"word": _word(scene, number)})


def known_words(puzzle: Puzzle, position: View) -> dict[Cell, OneOf]:
    words = [OneOf(dict.fromkeys(alike)) for alike in alike_words(puzzle.words or ()).values()]
    numbers = {piece.clue: position.givens[piece.number].word for piece in position.pieces}
    return {(row_of(at), column_of(at)): words[n] for at, n in numbers.items() if n != NO_WORD}


def placements(scene: Scene, clue: Cell) -> list[Way]:
    piece = piece_at(scene, clue)
    room = frozenset(cells_of(piece.reach))
    words = _open_words(scene, clue) & _words_in(scene, _given(scene, clue).fitting)
    found: set[frozenset[Cell]] = set()

    def extend(laid: frozenset[Cell], end: Cell, steps: int, later: int) -> None:
        owed = scene.beside(laid) & scene.white_cells
        if len(owed) > steps + later or owed - room:
            return
        if steps:
            for cell in room.intersection(sides(end)) - laid:
                extend(laid | {cell}, cell, steps - 1, later)
        elif later:
            extend(laid, clue, later, 0)
        else:
            found.add(laid)

    for before, after in {*_arms(scene, clue, words)}:
        # A word that fills its room has one shape, by paths that may be too many to try.
        if before + 1 + after < len(room):
            extend(frozenset([clue]), clue, before, after)
        elif before + 1 + after == len(room):
            found.add(room)
    return [set(laid) for laid in sorted(found, key=sorted)]


def _lettered(
    scene: Scene, because: Iterable[Cell] = (), case: str = "", **names: object
) -> Reason:
    letter = scene.clue_at(scene.subject)
    return scene.reason([scene.subject, *because], case, letter=letter, **names)


def _pencilled(scene: Scene) -> int:
    return int(_given(scene, scene.subject).pencilled)


def named(scene: Scene, because: Iterable[Cell] = (), **names: object) -> Reason:
    return _lettered(scene, because, "", word=_word(scene, _pencilled(scene)), **names)


def closed_island(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    return named(scene, island, count=len(island))


def only_word_that_fits(scene: Scene) -> Reason:
    rivals = _choices(scene, _open_words(scene, scene.subject) - {_pencilled(scene)})
    return named(scene, cells_of(piece_at(scene, scene.subject).reach), rivals=rivals)


def only_room_for_word(scene: Scene) -> Reason:
    others = _homes(scene, _pencilled(scene)) - {scene.subject}
    return named(scene, others, cells=OneOf(listed(others)), count=len(others))


def letters(scene: Scene) -> dict[tuple[int, ...], str]:
    """The cells and letters of the word that a step writes, in the word's order."""
    word = _word(scene, _given(scene, scene.subject).word)
    cells = ((row_of(cell), column_of(cell)) for cell in scene.position.chain)
    return dict(zip(cells, str(word[0]), strict=True))


def spell_word(scene: Scene) -> Reason:
    spelling = tuple(
        Phrase("places.letter", {"letter": letter} | place_of(cell))
        for cell, letter in letters(scene).items()
    )
    word = _word(scene, _given(scene, scene.subject).word)
    island = scene.island_at(scene.subject)
    return _lettered(scene, island, word=word, spelling=Joined(spelling, ", "))


def word_exit(scene: Scene) -> Reason:
    island = scene.island_at(scene.subject)
    arms = _arms(scene, scene.subject, _open_words(scene, scene.subject))
    least = min((before + 1 + after for before, after in arms), default=len(island) + 1)
    return scene.leaving(island, letter=scene.clue_at(scene.subject), count=least)


def middle_letter(scene: Scene) -> Reason:
    around = scene.beside([scene.subject])
    words = _choices(scene, _open_words(scene, scene.subject))
    free = listed(around - scene.painted_cells)
    case = "listed" if words else "wordless"
    return _lettered(scene, around - scene.decided, case, words=words, cells=free, so=scene.so)


def too_far(scene: Scene) -> Reason:
    """It names the letter that comes closest."""
    islands = {clue: scene.island_at(clue) for clue, _ in scene.puzzle.given()}
    unpainted = scene.all_cells - scene.painted_cells
    tries = []
    for clue, island in islands.items():
        if not scene.beside(island) & unpainted:
            continue
        others = set().union(*islands.values()) - island
        steps = len(path(clue, {scene.subject}, unpainted - others - scene.beside(others))[1:])
        arm = max(map(max, _arms(scene, clue, _open_words(scene, clue))), default=0)
        if steps > arm:
            tries.append((steps - arm, steps, clue, arm))
    if not tries:
        return scene.reason(scene.beside([scene.subject]), "shut", so=scene.so)
    _, steps, clue, arm = min(tries)
    names = place_of(clue, "other_") | {"letter": scene.clue_at(clue), "count": steps, "most": arm}
    return scene.reason(islands[clue], "far", so=scene.so, **names)


def used_twice(scene: Scene) -> Reason:
    number = _given(scene, scene.subject).word
    clues = {cell for cell in scene.decided if _given(scene, cell).word == number}
    return scene.reason(clues, word=_word(scene, number), cells=listed(clues))


def homeless(scene: Scene) -> Reason:
    housed = (_words_in(scene, _given(scene, cell).fitting) for cell in _free_letters(scene))
    number = min(_words_in(scene, scene.position.unused).difference(*housed))
    word = _word(scene, number)
    if homes := _homes(scene, number):
        return scene.reason(homes, "cramped", word=word, cells=OneOf(listed(homes)))
    taken = {cell for cell, letter in scene.puzzle.given() if str(letter) in str(word[0])}
    return scene.reason(taken, "taken", word=word)
