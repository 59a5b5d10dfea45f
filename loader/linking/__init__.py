"""Compute the weighted edges of each day's subgraphs."""
