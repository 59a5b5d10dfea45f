"""Serve assistants over the Model Context Protocol: a thin skin on the verbs."""
