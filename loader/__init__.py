"""From files to articles, and from articles to a story's weighted graph."""
