"""From picture files to visual words."""
