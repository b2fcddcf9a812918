"""What Word Nurikabe's sentences claim."""

from tests.kinds.claims.marks import claim, parts


@claim("steps.word.spell-word")
def spell_word(marks, s):
    letters = parts(s.spelling)
    path = [(part.names["row"] - 1, part.names["column"] - 1) for part in letters]
    word = "".join(part.names["letter"] for part in letters)
    assert word in marks.puzzle.words and word[path.index(s.cell)] == marks.clue(s.cell)
    assert {*path} == s.because == marks.island(s.cell)


@claim("steps.word.middle-letter")
def middle_letter(marks, s):
    assert {*s.cells} == marks.around([s.cell]) - marks.painted and len(s.cells) == 2
    assert all(s.letter in word and s.letter not in (word[0], word[-1]) for word in s.words)


@claim("steps.word.too-far")
def too_far(marks, s):
    if s.key.endswith(".far"):
        straight = sum(abs(a - b) for a, b in zip(s.cell, s.other_cell, strict=True))
        assert s.letter == marks.clue(s.other_cell) and s.most < s.count >= straight
        assert (s.count - straight) % 2 == 0
