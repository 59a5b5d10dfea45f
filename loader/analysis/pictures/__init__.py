"""Turn picture files into visual words."""
