"""What can be done with a puzzle of any kind: read, solve, explain, make and fingerprint."""
