"""The config of a daily series."""

import difflib
import re
import unicodedata
import zoneinfo
from datetime import date
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, urlsplit

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    TypeAdapter,
    ValidationError,
    model_validator,
)

from nuripress.batch.options import PuzzleOptions
from nuripress.batch.plan import Code
from nuripress.errors import InputError
from nuripress.formats.config import (
    ANY_CASE,
    ONE_OR_MORE,
    ConfigFolder,
    ConfigModel,
    ConfigPath,
    hyphenated,
    load_config,
)
from nuripress.publish.daily.assets import checked_picture
from nuripress.recipe import Recipe
from nuripress.wording.files import config_wording
from nuripress.wording.lines import Wording

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MOST_PUZZLES_A_DAY = 20
_YEARS = range(1980, 3000)


def parse_date(typed: Any) -> date:
    """A date from YYYY-MM-DD. No other order is taken, as 01/02/2027 could be either of two."""
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", str(typed).strip())
    if not match:
        raise InputError(f"{typed!r} is not a date; write year-month-day, such as 2027-01-31.")
    try:
        day = date(*map(int, match.groups()))
    except ValueError:
        raise InputError(f"the calendar has no {typed}; write year-month-day.") from None
    if day.year not in _YEARS:
        raise InputError(f"{typed} is not between the years {_YEARS[0]} and {_YEARS[-1]}.")
    return day


def _zone_name(typed: str) -> str:
    name = typed.strip().replace(" ", "_")
    try:
        return zoneinfo.ZoneInfo(name).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        zones = {zone.casefold(): zone for zone in zoneinfo.available_timezones()}
    if name.casefold() in zones:
        return zones[name.casefold()]
    cities = {key.rpartition("/")[2]: zone for key, zone in zones.items() if "etc/" not in key}
    near = difflib.get_close_matches(name.casefold().rpartition("/")[2][:80], cities, n=1)
    hint = f"Did you mean {cities[near[0]]}?" if near else "Give a name such as Europe/Paris."
    raise InputError(f"there is no time zone {typed!r}. {hint}")


def _folder_address(typed: str) -> str:
    parts = urlsplit(typed.strip())
    if parts.scheme not in ("http", "https") or not parts.hostname or " " in parts.netloc:
        raise InputError(f"{typed!r} is not a whole address, such as https://example.org/daily/.")
    if parts.query or parts.fragment or parts.username:
        raise InputError("give the address of a folder, without ?, # or a user's name.")
    path = quote(parts.path.removesuffix("/index.html").rstrip("/"), safe="/%~:@+,=")
    return f"{parts.scheme}://{parts.netloc}{path}/"


def one_line(typed: str) -> str:
    line = " ".join(typed.split())
    if not line:
        raise InputError("it is empty; give some text.")
    if bad := [mark for mark in line if unicodedata.category(mark) in ("Cc", "Cs")]:
        raise InputError(f"it holds U+{ord(bad[0]):04X}, which no page can show; remove it.")
    return line


def _switch(typed: Any) -> Any:
    """Yes and no as the other keys take them, beside choices of other names."""
    try:
        return "yes" if TypeAdapter(bool).validate_python(typed) else "no"
    except ValidationError:
        return hyphenated(typed)


OneLine = Annotated[str, AfterValidator(one_line)]
Slots = Annotated[list[PuzzleOptions], Field(max_length=MOST_PUZZLES_A_DAY), ONE_OR_MORE]


class WeekSchedule(ConfigModel):
    """The puzzles of each weekday. One that is left out takes `default`; an empty one rests."""

    default: Slots | None = None
    monday: Slots | None = None
    tuesday: Slots | None = None
    wednesday: Slots | None = None
    thursday: Slots | None = None
    friday: Slots | None = None
    saturday: Slots | None = None
    sunday: Slots | None = None

    @model_validator(mode="after")
    def _has_a_puzzle(self) -> Self:
        if not any(self.week):
            raise InputError("no day has a puzzle; list one under `default` or a weekday.")
        return self

    @property
    def week(self) -> list[list[PuzzleOptions]]:
        days = (getattr(self, weekday) for weekday in WEEKDAYS)
        return [(self.default or []) if slots is None else slots for slots in days]

    @property
    def slots(self) -> list[PuzzleOptions]:
        return [slot for slots in self.week for slot in slots]

    def recipes(self, day: date) -> list[Recipe]:
        return [slot.recipe() for slot in self.week[day.weekday()]]


class DailyConfig(ConfigModel):
    title: OneLine
    author: OneLine | None = None
    description: OneLine | None = None
    logo: Annotated[ConfigPath, AfterValidator(checked_picture)] | None = None
    pages: Annotated[list[ConfigPath], Field(max_length=20), ONE_OR_MORE] = Field(
        default_factory=list
    )
    base_url: Annotated[str, AfterValidator(_folder_address)]
    timezone: Annotated[str, AfterValidator(_zone_name)] = "UTC"
    start: Annotated[date, BeforeValidator(parse_date)] | None = None
    code: Code | None = None
    answers: Annotated[Literal["next-day", "same-day"], ANY_CASE] = "next-day"
    hints: Annotated[Literal["with-answer", "yes", "no"], BeforeValidator(_switch)] = "with-answer"
    schedule: WeekSchedule
    stock: int = Field(default=14, ge=0, le=366)
    paper: Annotated[Literal["a4", "letter"], ANY_CASE] = "a4"
    language: OneLine | None = None
    wording: ConfigPath | None = None
    template: ConfigFolder | None = None
    fonts: ConfigFolder | None = None

    @model_validator(mode="after")
    def _words_suit_the_language(self) -> Self:
        for slots in self.schedule.week:
            slots[:] = [slot.in_language(self.language) for slot in slots]
        return self

    @property
    def zone(self) -> zoneinfo.ZoneInfo:
        return zoneinfo.ZoneInfo(self.timezone)

    def load_wording(self) -> Wording:
        return config_wording(self.wording, self.language, self.where("language"))


def load_daily_config(path: Path) -> DailyConfig:
    """The config at `path`. A slot that could never be made is refused now, not on its day."""
    config = load_config(path, DailyConfig)
    for slot in config.schedule.slots:
        slot.check_makeable()
    return config
