// To draw: the most reported quantity whose name has the words, with its figures and revisions.
// tlgraph query figure-graph --param story=ferry --param words=killed
// :param {story: 'ferry', words: 'killed'}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (quantity:TLGraph:Quantity {story: $story})
WHERE quantity.pending IS NULL AND all(word IN words WHERE toLower(quantity.name) CONTAINS word)
WITH quantity ORDER BY quantity.reports DESC, quantity.name LIMIT 1
MATCH (quantity)<-[of:OF]-(figure)
RETURN quantity, of, figure, [(figure)-[link:REVISES|CONFLICTS_WITH]->() | link] AS links
ORDER BY figure.key
