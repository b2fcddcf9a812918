"""The key `hints`, which decides when a page may hold its answer."""

import json
import re

import pytest

from nuripress.errors import InputError
from nuripress.publish.web import steps
from tests.publish.daily.desk import day


def holdings(desk, page):
    """Whether a page has hints, holds its answer, and has a button that shows it."""
    text = desk.text(page)
    data = json.loads(re.search(r'class="data">(.*?)</script>', text)[1])
    assert ("steps" in data) == ('data-action="hint"' in text)
    return "steps" in data, data["answer"] is not None, 'data-action="answer"' in text


@pytest.mark.parametrize(
    ("hints", "today", "later"),
    [(None, False, True), ("Yes", True, True), ("false", False, False)],
)
def test_hints_come_when_the_key_says(desk, hints, today, later):
    desk.edit(hints=hints)
    desk.run(1)
    for page in ("index.html", f"{day(1)}/index.html"):
        assert holdings(desk, page) == (today, today, False)
    assert not (desk.public / f"{day(1)}/answers.json").exists()
    desk.run(2)
    assert holdings(desk, f"{day(1)}/index.html") == (later, True, True)


def test_without_the_key_nothing_public_holds_an_answer_or_a_step_before_it_is_due(desk):
    desk.run(0)
    rows = json.dumps(desk.stocked(1)[0]["answer"])
    pattern = re.escape(rows).replace(r"\ ", r"\s*").encode()

    def tellers(pattern):
        return {name for name, content in desk.contents().items() if re.search(pattern, content)}

    desk.run(1)
    assert tellers(pattern) == set()
    assert not tellers(rb'"because"') & {"index.html", f"{day(1)}/index.html"}
    desk.run(2)
    assert tellers(pattern) == {f"{day(1)}/index.html", f"{day(1)}/answers.json"}


def test_a_night_works_out_no_more_in_an_older_series(desk, monkeypatch):
    explained, explain = [], steps.explain
    monkeypatch.setattr(steps, "explain", lambda one: explained.append(one) or explain(one))
    counts = []
    for night in (4, 10):
        desk.run(night - 1)
        explained.clear()
        desk.run(night)
        counts.append(len(explained))
    assert counts[0] == counts[1] > 0


def test_a_page_goes_out_without_hints_if_the_engine_fails(desk, monkeypatch, caplog):
    desk.edit(hints="yes")
    desk.run(1)  # The learn pages need the engine too, and are drawn only once.
    assert holdings(desk, "index.html")[0]
    monkeypatch.setattr(steps, "explain", lambda puzzle: 1 / 0)
    desk.run(2)
    assert holdings(desk, "index.html") == (False, False, False)
    assert "drawn without hints" in caplog.text


def test_another_value_is_refused_with_the_choices(desk):
    desk.edit(hints="sometimes")
    with pytest.raises(InputError, match=r"hints.*with-answer"):
        desk.run(1)
