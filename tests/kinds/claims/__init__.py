"""What the sentences of steps and flaws claim, checked by code that shares nothing with them.

A check takes the marks as a solver would have them, and the names of a sentence with its `because`.
Importing a module adds its checks to `marks.CLAIMS`.
"""

from tests.kinds.claims import double, full, islands, pieces, sea, tapa_islands, variants, word  # noqa: F401
