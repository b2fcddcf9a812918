"""Class sheets: puzzles under their rules, with lines for a name and the date."""
