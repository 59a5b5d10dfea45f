"""The weighted edges of each day's subgraphs."""
