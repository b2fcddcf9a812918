"""Islands that grow from a clue to its area: all of Nurikabe, and each grid of a Double."""
