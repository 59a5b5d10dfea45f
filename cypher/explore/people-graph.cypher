// To draw: the most named people and organisations, and a sentence for each pair that has one.
// tlgraph query people-graph --param story=egypt
// :param {story: 'egypt', limit: null}
MATCH (person:Person|Organization {story: $story})
WHERE person.pending IS NULL
WITH person ORDER BY person.mentions DESC, person.name
WITH collect(person) AS every
WITH every, every[..toInteger(coalesce($limit, 10))] AS drawn
UNWIND drawn AS person
RETURN person, COLLECT {
  MATCH path = (person)<-[:NAMES]-(item)-[:NAMES]->(other), (item)<-[:CONTAINS]-(article)
  WHERE other IN drawn AND person.name < other.name AND article.pending IS NULL
  WITH other, path ORDER BY article.published, item.position, item.text
  WITH other, collect(path)[0] AS path
  RETURN path ORDER BY other.name
} AS together, size(drawn) + ' of ' + size(every) + ' names' AS shown
