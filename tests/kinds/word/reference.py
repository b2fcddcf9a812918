"""A slow, obvious Word Nurikabe solver, and boards to try it on."""

from dataclasses import replace
from functools import cache
from itertools import permutations, product

from nuripress.puzzle import Puzzle
from tests.kinds.seas import SMALL_SIZES, grid_of, islands_of, valid_seas


@cache
def paths(island):
    """Every order in which a path can visit all of an island."""
    found = [(cell,) for cell in sorted(island)]
    for _ in range(len(island) - 1):
        found = [
            (*path, cell)
            for path in found
            for cell in sorted(island.difference(path))
            if abs(cell[0] - path[-1][0]) + abs(cell[1] - path[-1][1]) == 1
        ]
    return found


def small_puzzle(draw):
    """Few letters, so that palindromes, anagrams and repeated words are common."""
    width, height = draw.choice(SMALL_SIZES)
    islands = []
    while not 0 < len(islands) <= 4 or any(len(each) > 7 or not paths(each) for each in islands):
        _, islands = draw.choice(valid_seas(width, height))
    alphabet = draw.choice(["A", "AB", "AB", "ABC", "ABCDEFGHIЖ"])
    words, clues = [], {}
    for island in islands:
        words.append("".join(draw.choices(alphabet, k=len(island))))
        cell, letter = draw.choice(list(zip(draw.choice(paths(island)), words[-1], strict=True)))
        clues[cell] = draw.choice([letter] * 8 + [draw.choice(alphabet)])
    return Puzzle("word", width, height, grid_of(clues, width, height), words=tuple(words))


def letterings(puzzle, islands):
    """Every answer that has these islands."""
    clues = dict(puzzle.given())
    if len(clues) != len(islands) or any(len(each & clues.keys()) != 1 for each in islands):
        return

    def ways(island, word):
        lettered = (dict(zip(path, word, strict=True)) for path in paths(island))
        return [way for way in lettered if all(way[c] == clues[c] for c in island & clues.keys())]

    for words in set(permutations(puzzle.words)):
        if list(map(len, words)) == list(map(len, islands)):
            for choice in product(*map(ways, islands, words)):
                letters = {cell: letter for way in choice for cell, letter in way.items()}
                grid = grid_of(letters, puzzle.width, puzzle.height)
                yield tuple("".join(letter or "#" for letter in row) for row in grid)


def answers(puzzle):
    lengths = sorted(map(len, puzzle.words))
    return {
        answer
        for _, islands in valid_seas(puzzle.width, puzzle.height)
        if sorted(map(len, islands)) == lengths
        for answer in letterings(puzzle, islands)
    }


def loosened(draw, record):
    """A made puzzle with other letters given for some words: it often has several answers."""
    puzzle = record.puzzle
    clues = dict(puzzle.given())
    for island in draw.sample(islands_of(record.answer), 3):
        clues = {cell: letter for cell, letter in clues.items() if cell not in island}
        row, column = draw.choice(sorted(island))
        clues[row, column] = record.answer[row][column]
    return replace(puzzle, clues=grid_of(clues, puzzle.width, puzzle.height))
