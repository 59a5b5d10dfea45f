"""What a fact-checker should look at, found by comparing wording with the archive."""
