"""One reader a format. Each turns a document into records."""
