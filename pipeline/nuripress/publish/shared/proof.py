"""Nothing that was read from a file is printed on trust."""

from dataclasses import replace

from nuripress.batch.inspection import answered
from nuripress.errors import WorkError
from nuripress.kinds.operations.explaining import grade_of
from nuripress.puzzle import Record


def proved(record: Record, place: str) -> Record:
    """`record` with its one answer, or a WorkError that names it and its `place`."""
    result = answered(record)
    if isinstance(result, str):
        name = f"{place} (id {record.id})" if record.id else place
        raise WorkError(f"{name} cannot be printed: {result.rstrip('.')}. Mend or remove it.")
    return result


def graded(record: Record) -> Record:
    """A proved `record` with our level and score, or none if the techniques do not finish it."""
    level, score, _ = grade_of(record.puzzle) or (None, None, 0)
    return replace(record, difficulty=level, score=score)
