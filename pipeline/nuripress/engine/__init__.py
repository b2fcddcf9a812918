"""Bitboards, random numbers, search, grading and annealing. Knows no kind of puzzle."""
