import pytest

from nuripress.publish.web.pages import to_html
from tests.publish.browser import browser, new_page  # noqa: F401
from tests.publish.web.playing import Game


@pytest.fixture
def play(new_page, tmp_path):  # noqa: F811
    def start(record, *, answers=False, html=None, **options):
        path = tmp_path / "puzzle.html"
        path.write_text(html or to_html([record], answers=answers), encoding="utf-8")
        return Game(new_page(path.as_uri(), **options), record.puzzle)

    return start
