"""Runs of many puzzles: the plan, the workers and the store."""
