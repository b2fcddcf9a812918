"""What takes over when quick probing does not finish a Nurikabe."""
