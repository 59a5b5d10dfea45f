// The figures of the most reported quantity whose name has the words, in order.
// tlgraph query figure-history --param story=ferry --param words=killed
// :param {story: 'ferry', words: 'killed'}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (quantity:TLGraph:Quantity {story: $story})
WHERE quantity.pending IS NULL AND all(word IN words WHERE toLower(quantity.name) CONTAINS word)
WITH quantity ORDER BY quantity.reports DESC, quantity.name LIMIT 1
MATCH (quantity)<-[:OF]-(figure)<-[:STATES {position: 0}]-(sentence)<-[:CONTAINS]-(article)
RETURN quantity.name AS quantity, toString(figure.date) AS day, figure.value AS value,
  figure.given_by AS given_by, head([(figure)-[:REVISES {sure: true}]->(old) | old.value]) AS revises,
  sentence.text AS text, article.source AS source
ORDER BY figure.key
