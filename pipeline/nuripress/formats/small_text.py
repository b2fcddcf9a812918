"""Reading a short file that a person typed, in whichever Unicode form their editor saved it."""

import json
from pathlib import Path

from nuripress.errors import InputError

MAX_BYTES = 2**20


def read_small_text(path: Path, what: str) -> str:
    """The text of a file of at most 1 MB. `what` says what it is, such as "a config"."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise InputError(f"{path} is larger than 1 MB, the limit for {what}.")
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise InputError(f"{path} line {line}: this is not UTF-8 text; save it as UTF-8.") from None
