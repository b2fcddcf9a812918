"""Puzzles as pages that can be played."""
