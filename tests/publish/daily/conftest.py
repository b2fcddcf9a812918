import pytest

from nuripress.kinds.operations import making
from tests.publish.browser import browser, new_page  # noqa: F401
from tests.publish.daily.desk import Desk


@pytest.fixture
def desk(tmp_path, monkeypatch):
    return Desk(tmp_path, monkeypatch)


@pytest.fixture
def break_generator(monkeypatch):
    def broken(recipe, seed):
        raise RuntimeError("out of order")

    return lambda: monkeypatch.setattr(making, "make", broken)
