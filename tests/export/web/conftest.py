from tests.export.web.browser import browser, tab

__all__ = ["browser", "tab"]
