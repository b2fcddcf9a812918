"""Teaches Numba our boards and structs, and turns an entry kernel into object code."""
