"""Paths and addresses to articles."""
