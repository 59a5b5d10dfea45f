"""Fixtures that every browser test may ask for."""

from browser_fixtures import chromium
from editor_fixtures import editor, name, page, tab
from page_fixtures import visit

__all__ = ["chromium", "editor", "name", "page", "tab", "visit"]
