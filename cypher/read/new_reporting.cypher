// `days` has a day once for each new article that reports one of its events.
MATCH (changes:TLGraph {key: $key})
WITH changes.seen AS seen
MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL AND NOT article.identity IN seen
WITH collect(article) AS articles
RETURN [article IN articles | article.key] AS articles, COLLECT {
  UNWIND articles AS article
  MATCH (article)-[:CONTAINS]->()-[:REPORTS]->(event:TLGraph)-[:HAPPENED_ON]->(day)
  WHERE event.pending IS NULL
  WITH DISTINCT article, day
  RETURN day.key
} AS days
