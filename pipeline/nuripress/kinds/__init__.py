"""The kinds of puzzle.

`interfaces/` says what a kind is, and `operations/` what can be done with any of them. `shared/`
holds what several kinds are built from. Every other folder is one kind, listed in `registry`.
"""
