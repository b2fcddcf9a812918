"""Kernels that several kinds share: the sea, and islands that grow from clues."""
