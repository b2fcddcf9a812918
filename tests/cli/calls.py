"""Running a command in this process."""

import json
from typing import NamedTuple

import pytest

from nuripress.cli import main


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]


def call(capsys, *arguments):
    with pytest.raises(SystemExit) as end:
        main([str(argument) for argument in arguments])
    return Outcome(end.value.code, *capsys.readouterr())
