"""A series in a scratch folder, with a clock that a test can set."""

import json
import os
import re
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from urllib.parse import urljoin

from nuripress.publish.daily import series, site
from nuripress.publish.daily.run import publish_daily

CODE = "a-secret-nobody-may-see"
START = date(2027, 1, 1)
"""A Friday."""
BASE_URL = "https://example.org/a/b/"
SMALL = "{kind: nurikabe, size: 6x6, difficulty: easy}"
OTHER = "{kind: nurikabe, size: 7x6, difficulty: easy}"
KEYS = {
    "title": "The Test",
    "base_url": BASE_URL,
    "timezone": "America/New_York",
    "start": START,
    "code": CODE,
    "stock": 3,
    "schedule": f"{{default: [{SMALL}]}}",
}


def day(number):
    """The date of a number in the series."""
    return START + timedelta(days=number - 1)


class QuickRenderer:
    """In place of the typesetter, which takes most of a night."""

    def __init__(self, config, wording):
        self.title = config.title

    def check(self):
        pass

    def pdf(self, dateline, records, *, answers):
        return f"{self.title} {dateline} {answers} %%EOF".encode()

    def picture(self, record):
        return record.id.encode() + b"IEND\xaeB`\x82"


class Desk:
    def __init__(self, folder, monkeypatch, *, typeset=False):
        self.config, self.out = folder / "daily.yaml", folder / "out"
        self.public, self.store = self.out / "public", self.out / "store"
        self.keys = dict(KEYS)
        self.edit()
        self.set_clock(1)
        monkeypatch.setattr(series, "now", lambda: self.now)
        # Waiting for the disk is most of a simulated year, and only a power cut could tell.
        monkeypatch.setattr(os, "fsync", lambda file: None)
        if not typeset:
            monkeypatch.setattr(site, "DayRenderer", QuickRenderer)

    def edit(self, **keys):
        """Change the config. None removes a key."""
        self.keys |= keys
        lines = [f"{key}: {value}\n" for key, value in self.keys.items() if value is not None]
        self.config.write_text("".join(lines), encoding="utf-8")

    def set_clock(self, number):
        self.now = datetime.combine(day(number), datetime.min.time(), UTC) + timedelta(hours=17)

    def run(self, number=None, **options):
        if number is not None:
            self.set_clock(number)
        return publish_daily(self.config, self.out, **options)

    def text(self, name):
        return (self.public / name).read_text(encoding="utf-8")

    def puzzles(self, number, name="puzzles.json"):
        return json.loads(self.text(f"{day(number)}/{name}"))

    def stocked(self, number):
        slots = json.loads((self.store / "stock" / f"{day(number)}.json").read_bytes())["slots"]
        return [slot["record"] for slot in slots]

    def days(self):
        return sorted(date.fromisoformat(path.name) for path in self.public.glob("????-??-??"))

    def files(self):
        """Each public file's bytes, and what shows whether it was written again."""
        return {
            path.relative_to(self.public).as_posix(): (path.read_bytes(), path.stat().st_mtime_ns)
            for path in self.public.rglob("*")
            if path.is_file()
        }

    def contents(self):
        return {name: content for name, (content, _) in self.files().items()}

    def dead_links(self, *names):
        """What these pages or feeds link to within the site, and is not there."""
        dead = []
        for name in names:
            for link in re.findall(r'(?:href|src)=\\?"([^"\\]*)', self.text(name)):
                address = re.split("[?#]", urljoin(BASE_URL + name, link))[0]
                path = Path(self.public, re.sub("/$", "/index.html", address)[len(BASE_URL) :])
                if not address.startswith("https://puzz.link/") and not path.is_file():
                    dead.append(address)
        return dead
