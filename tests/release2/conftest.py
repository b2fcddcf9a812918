from tests.release1.conftest import run  # noqa: F401
