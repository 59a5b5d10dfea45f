"""A timeline as a terminal table, a page or an export."""
