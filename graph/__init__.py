"""The story model, its Neo4j store, the local server and the ranking algorithms."""
