from datetime import date

import pytest

from nuripress.errors import InputError
from nuripress.publish.daily.config import load_daily_config
from nuripress.resources import CONFIG
from tests.publish.daily.desk import SMALL


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("start", "2027-1-5", date(2027, 1, 5)),
        ("timezone", "europe/london", "Europe/London"),
        ("timezone", "America/New York", "America/New_York"),
        ("base_url", "https://example.org", "https://example.org/"),
        (
            "base_url",
            "https://example.org/my puzzles/index.html",
            "https://example.org/my%20puzzles/",
        ),
        ("answers", "Next Day", "next-day"),
        ("title", "no", "no"),
        ("code", "010", "010"),
    ],
)
def test_keys_as_people_type_them(desk, key, typed, value):
    desk.edit(**{key: typed})
    assert getattr(load_daily_config(desk.config), key) == value


@pytest.mark.parametrize(
    ("key", "typed", "message"),
    [
        ("title", '"a\\x01"', "line 1: .*U\\+0001"),
        ("base_url", "example.org/daily", "line 2: .*not a whole address"),
        ("timezone", "New Yrok", "line 3: .*Did you mean America/New_York"),
        ("timezone", "../UTC/..", "line 3: .*no time zone"),
        ("start", "01/02/2027", "line 4: .*year-month-day"),
        ("start", "2027-02-29", "line 4: .*the calendar has no"),
        ("schedule", f"{{mondy: [{SMALL}]}}", "line 7: .*nearest known key is 'monday'"),
        ("schedule", "{default: []}", "line 7: .*no day has a puzzle"),
        ("schedule", "\n  sunday:\n    - {kind: nurikabe, size: 99}", "line 9: .*99x99"),
        ("answers", "never", "line 8: .*next-day"),
        ("template", "nowhere", "line 8: .*no folder"),
    ],
)
def test_a_bad_key_is_refused_with_its_line(desk, key, typed, message):
    desk.edit(**{key: typed})
    with pytest.raises(InputError, match=message):
        load_daily_config(desk.config)


def test_a_weekday_takes_the_default_unless_it_is_given(desk):
    desk.edit(schedule=f"{{default: [{SMALL}, {SMALL}], monday: {SMALL}, sunday: []}}")
    assert list(map(len, load_daily_config(desk.config).schedule.week)) == [1, 2, 2, 2, 2, 2, 0]


def test_our_own_config_starts_on_its_first_run_with_a_private_code():
    config = load_daily_config(CONFIG / "daily.yaml")
    assert config.start is None and config.code is None
