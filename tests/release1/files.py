"""What the tests do to a user's files."""

import json

LINK = "https://puzz.link/p?nurikabe/6/6/g5m1q5n4g3i"
AMBIGUOUS = "https://puzz.link/p?nurikabe/6/6/m8n8i9u"


def records(path):
    text = path.read_text("utf-8")
    return json.loads(text) if path.suffix == ".json" else [*map(json.loads, text.splitlines())]


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
