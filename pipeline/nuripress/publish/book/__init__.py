"""A book: from its config to the files for the printer."""
