// Each month's articles, sentences and pictures.
// tlgraph query coverage-by-month --param story=egypt
// :param {story: 'egypt'}
MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL
RETURN left(toString(article.published), 7) AS month, count(*) AS articles,
  count(DISTINCT article.source) AS sources,
  sum(COUNT { (article)-[:CONTAINS]->(:TLGraph:Sentence) }) AS sentences,
  sum(COUNT { (article)-[:CONTAINS]->(:TLGraph:Image) }) AS pictures
ORDER BY month
