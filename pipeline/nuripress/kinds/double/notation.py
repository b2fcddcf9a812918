"""Double Nurikabe as text: numbers in one grid, and an answer of two."""

from nuripress.formats.notation import AnswerForm, Notation, read_area
from nuripress.kinds.double import KIND

NOTATION = Notation(KIND.name, read_clue=read_area, answer_form=AnswerForm.HALVES)
