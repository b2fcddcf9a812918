"""The id of a series' feeds, for a store that has none."""

import hashlib
import re
from contextlib import suppress
from uuid import UUID

from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.daily.folder import SeriesFolder


def feed_id(config: DailyConfig, code: str, folder: SeriesFolder) -> UUID:
    """The one that is published, or else one that only the same puzzles at the same place share."""
    with suppress(FileNotFoundError):
        atom = (folder.public / "atom.xml").read_bytes()
        if found := re.search(rb"<id>(urn:uuid:[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12})<", atom):
            return UUID(found[1].decode())
    recipes = [[slot.recipe() for slot in slots] for slots in config.schedule.week]
    week = [[(r.kind, r.width, r.height, str(r.level)) for r in day] for day in recipes]
    salt = f"{config.base_url} {config.title} {config.start} {week}"
    # A slow hash, so that the id is no quicker a way than the puzzles to test guesses at the code.
    digest = hashlib.pbkdf2_hmac("sha256", code.encode(), salt.encode(), 100_000, dklen=16)
    return UUID(bytes=digest, version=4)
