from tests.export.web.browser import browser

__all__ = ["browser"]
