"""Fixtures for a real headless Chromium."""

import os
import shutil

import pytest

from tests.samples import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def _lacking(reason):
    (pytest.fail if os.environ.get("NURIPRESS_REQUIRE_BROWSER") else pytest.skip)(reason)


def serious_faults(page):
    """What axe-core holds against a page as it stands."""
    if not AXE.exists():
        _lacking("no axe-core; with Node installed, `make lint` fetches it")
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then(all => all.violations)")
    return [
        (fault["id"], node["html"], node["failureSummary"])
        for fault in found
        for node in fault["nodes"]
        if fault["impact"] in ("serious", "critical")
    ]


# Not for the session: Playwright holds the thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser():
    path = os.environ.get("NURIPRESS_BROWSER") or next(filter(None, map(shutil.which, NAMES)), None)
    if path is None:
        _lacking("no Chromium on PATH; install one, or name it in NURIPRESS_BROWSER")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=OFFLINE)


@pytest.fixture
def new_page(browser):
    """Opens a page with empty storage. An error in its script fails the test."""
    contexts, errors = [], []

    def open_page(url, **options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
