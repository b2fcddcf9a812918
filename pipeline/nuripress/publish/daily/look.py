"""What decides how a day's pages look, so that a run can tell when older days need `--rebuild`."""

from collections.abc import Sequence
from functools import cache
from importlib.metadata import version

from nuripress.publish.daily.config import DailyConfig
from nuripress.publish.daily.own_pages import OwnPage
from nuripress.publish.shared.lessons import EXAMPLES, LESSONS
from nuripress.publish.shared.templates import PRINT_TEMPLATES, WEB_TEMPLATES, digest_of
from nuripress.wording.lines import LANGUAGES, Wording

LookDigests = dict[str, str]
"""A digest for each key of the config that is set, and one for nuripress itself."""

_PROGRAM = "nuripress"
_NOT_ON_OLD_PAGES = {"start", "code", "schedule", "stock", "timezone", "answers"}


def look_of(config: DailyConfig, wording: Wording, pages: Sequence[OwnPage]) -> LookDigests:
    keys = config.model_dump(exclude=_NOT_ON_OLD_PAGES, exclude_defaults=True)
    if config.wording:
        theirs = ["language", *sorted(wording.edited)]
        keys["wording"] = [(key, wording.part(key)) for key in theirs]
    if pages:  # Other pages only link to them.
        keys["pages"] = [(page.address, page.title) for page in pages]
    return {key: digest_of(value) for key, value in keys.items()} | {_PROGRAM: _program()}


def changes(old: LookDigests | None, new: LookDigests) -> list[str]:
    """What differs, as a notice names it. Release 1 kept no look."""
    keys = [key for key in old | new if old.get(key) != new.get(key)] if old else [_PROGRAM]
    return [key if key == _PROGRAM else f"`{key}`" for key in keys]


@cache
def _program() -> str:
    ours = (WEB_TEMPLATES, PRINT_TEMPLATES, LANGUAGES, EXAMPLES, LESSONS)
    return digest_of([version("nuripress"), *ours])
