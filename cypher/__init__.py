"""Every Cypher statement, one a file."""
