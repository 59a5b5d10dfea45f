// The most reported events whose reports name someone (by default the most named), in order.
// tlgraph query person-events --param story=egypt --param words=Mubarak
// :param {story: 'egypt', words: 'Mubarak', limit: null}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (person:Person|Organization {story: $story})
WHERE person.pending IS NULL
  AND any(name IN person.name + person.aliases WHERE all(word IN words WHERE toLower(name) CONTAINS word))
WITH person ORDER BY person.mentions DESC, person.name LIMIT 1
MATCH (person)<-[:NAMES]-(item)-[:REPORTS]->(event), (item)<-[:CONTAINS]-(article)
WHERE event.pending IS NULL AND article.pending IS NULL
WITH person, event, item, article ORDER BY article.published, item.position, item.text
WITH person, event, collect(item.text)[0] AS text, collect(article)[0] AS article
ORDER BY event.articles DESC, event.date, text LIMIT toInteger(coalesce($limit, 50))
RETURN toString(event.date) AS day, event.precision AS precision, person.name AS name, text,
  event.articles AS articles, article.source AS source
ORDER BY day, articles DESC, text
