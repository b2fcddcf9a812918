"""Turns an entry kernel and all that it calls into object code."""
