"""Records on pages: Python chooses every size and place, and Typst draws."""
