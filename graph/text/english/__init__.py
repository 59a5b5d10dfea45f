"""Word lists and patterns that hold for English only."""
