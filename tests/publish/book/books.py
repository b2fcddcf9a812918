"""Small books for the tests."""

import json
import re
from dataclasses import replace
from functools import cache

import yaml

from nuripress import Level, generate
from nuripress.formats.config import load_config
from nuripress.publish.book import build
from nuripress.publish.book.config import BookConfig
from nuripress.publish.book.puzzles import gather
from nuripress.publish.book.store import BookStore
from tests.publish.pdfs import Pdf
from tests.samples import random_puzzle

EASY = {"kind": "nurikabe", "size": "7x7", "difficulty": "easy", "count": 3}
MEDIUM = EASY | {"difficulty": "medium"}


def write_config(folder, *sections, **keys):
    path = folder / "book.yaml"
    book = {"title": "Walls", "author": "A Press", "code": "tests"} | keys
    book["sections"] = [dict(section) for section in sections or [EASY]]
    path.write_text(yaml.safe_dump(book, allow_unicode=True, sort_keys=False), encoding="utf-8")
    return path


def config_of(folder, *sections, **keys):
    return load_config(write_config(folder, *sections, **keys), BookConfig)


def built(folder, *sections, **keys):
    return build.build_book(write_config(folder, *sections, **keys), folder / "out", workers=1)


def gathered(folder, *sections, **keys):
    """The records of each section, stored as a build stores them, with nothing typeset."""
    store = BookStore(folder / "out")
    found = gather(config_of(folder, *sections, **keys), store, workers=1)
    store.replace([record for records in found for record in records], {})
    return found


def typeset(folder, records, section=None, **keys):
    """The interior and cover of one section of given records."""
    config = config_of(folder, EASY | (section or {}), **keys)
    pdfs, _ = build.typeset(config, build.typesetter_for(config), [records])
    return Pdf(pdfs["interior.pdf"]), Pdf(pdfs["cover.pdf"])


@cache
def made(count=6, size=7):
    return generate("nurikabe", size, "easy", count=count, code="pages")


def of_size(rng, width, height):
    """A record to be laid out and never solved."""
    puzzle = random_puzzle(rng, "nurikabe", width, height)
    return replace(made()[0], puzzle=puzzle, answer=("." * width,) * height, difficulty=Level.EASY)


def stored(folder):
    return json.loads((folder / "out" / "puzzles.json").read_text(encoding="utf-8"))


def references(pdf):
    """For each puzzle: the page it is on and the page it points to. Then the same for answers."""
    puzzles, answers = {}, {}
    for page in pdf.numbers:
        text = pdf.text(page)
        numbers = re.findall(r"(\d+) ?(?:Easy|Medium)\b", text) if "Answer on" in text else []
        for number, there in zip(numbers, re.findall(r"Answer on page (\d+)", text), strict=True):
            puzzles[int(number)] = page, int(there)
        for number, there in re.findall(r"(\d+) ?page (\d+)", text) if "Answers ·" in text else ():
            answers[int(number)] = page, int(there)
    return puzzles, answers


def ids(records):
    return {record.id for record in records}
