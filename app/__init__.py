"""Illustrated, sourced timelines from news articles, on Neo4j."""
