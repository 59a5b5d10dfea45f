"""Text as numbers: terms, tf-idf, and the translation between words and pictures."""
