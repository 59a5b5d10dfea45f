"""The plain data that every other part passes around: articles, stories, timelines and options."""
