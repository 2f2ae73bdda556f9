"""The system's Chromium, shared by the tests of the page and of Anki's card script."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium on the PATH."
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def tab(browser):
    """A phone-sized tab, offline. A script error, or a request for anything, fails the test."""
    context = browser.new_context(viewport={"width": 360, "height": 720}, offline=True)
    context.set_default_timeout(15_000)
    faults = []
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("requestfailed", lambda request: faults.append(request.url))
    yield context.new_page()
    context.close()
    assert not faults
