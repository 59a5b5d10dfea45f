// The people whom these articles name, each with those of the texts that do.
MATCH (article:TLGraph:Article {story: $story})-[:CONTAINS]->(item)-[:NAMES]->(person:Person)
WHERE article.identity IN $articles AND article.pending IS NULL AND person.pending IS NULL
RETURN person.name AS name, person.role AS role, person.aliases AS aliases,
  collect(DISTINCT CASE WHEN item.text IN $texts THEN item.text END) AS texts
