"""Summarizers. Each scores the sentences and pictures of every chosen day."""
