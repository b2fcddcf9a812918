"""Puzzles as text: records, links, pzprv3 files, typed grids and configs."""
