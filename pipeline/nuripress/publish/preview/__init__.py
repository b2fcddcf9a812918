"""The proofing page: a local server that shows a book or a series while it is edited."""
