"""Make sense of a record: its columns, its typed date and its identity."""
