// Who is most often named in one sentence with someone (by default the most named).
// tlgraph query named-with --param story=egypt --param words=Mubarak
// :param {story: 'egypt', words: 'Mubarak', limit: null}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (person:Person|Organization {story: $story})
WHERE person.pending IS NULL
  AND any(name IN person.name + person.aliases WHERE all(word IN words WHERE toLower(name) CONTAINS word))
WITH person ORDER BY person.mentions DESC, person.name LIMIT 1
MATCH (person)<-[:NAMES]-(item)-[:NAMES]->(other), (item)<-[:CONTAINS]-(article)
WHERE other <> person AND other.pending IS NULL AND article.pending IS NULL
RETURN person.name AS name, other.name AS named_with, other.role AS role,
  count(DISTINCT item) AS sentences, toString(min(article.published)) AS first_day,
  toString(max(article.published)) AS last_day
ORDER BY sentences DESC, named_with
LIMIT toInteger(coalesce($limit, 50))
