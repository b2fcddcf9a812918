from tests.publish.browser import browser, new_page  # noqa: F401
