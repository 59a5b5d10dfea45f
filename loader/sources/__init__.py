"""Open files, folders, archives and addresses, down to the bytes of each document."""
