"""From an article's text to clean sentences and the days that they name."""
