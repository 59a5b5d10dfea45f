"""Ranking algorithms. They take arrays and return scores, and know nothing of storage."""
