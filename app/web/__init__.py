"""The web editor: small views over the library, rendered on the server."""
