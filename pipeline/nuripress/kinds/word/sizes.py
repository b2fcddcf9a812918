"""The sizes at which a Word Nurikabe is made."""

SIDES = range(6, 13)
USUAL_SIZE = (10, 10)
