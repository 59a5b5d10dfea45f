"""Finding a corpus's stories and reading their articles, whatever the format."""
