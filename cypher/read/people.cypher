MATCH (named:Person|Organization {story: $story})
WHERE named.pending IS NULL
WITH named ORDER BY named.mentions DESC, named.name
// The driver is slow to build thousands of rows and dates, so they travel as one list of text.
RETURN collect([
  named.name, named:Person, named.role, named.aliases, named.mentions, named.quotes,
  toString(named.first), toString(named.last)
]) AS people
