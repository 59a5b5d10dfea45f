"""Scoring timelines against editors' reference timelines."""
