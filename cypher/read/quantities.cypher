MATCH (quantity:TLGraph:Quantity {story: $story})
WHERE quantity.pending IS NULL AND quantity.name = coalesce($name, quantity.name)
RETURN quantity.name AS name, COLLECT {
  MATCH (quantity)<-[:OF]-(figure)
  CALL (figure) {
    MATCH (figure)<-[states:STATES]-(sentence)<-[:CONTAINS]-(article)
    RETURN sentence, article ORDER BY states.position LIMIT 1
  }
  RETURN figure {
    .date, .value, .given_by, words: figure.text, text: sentence.text,
    revises: head([(figure)-[:REVISES {sure: true}]->(old) | old.value]),
    revised: EXISTS { (figure)<-[:REVISES {sure: true}]-() },
    source: article.source, published: article.published,
    url: CASE WHEN article.private_url THEN null ELSE article.url END
  } AS point ORDER BY figure.key
} AS points
ORDER BY quantity.reports DESC, name
