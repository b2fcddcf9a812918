"""The kinds of puzzle, and solving, explaining and making them."""
