"""Split an article's text into clean sentences."""
