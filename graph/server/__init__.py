"""The local Neo4j Community server."""
