// Each source's articles and days, and how many of the timeline's items it gave.
// tlgraph query coverage-by-source --param story=egypt
// :param {story: 'egypt', name: null}
MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL
WITH article, COUNT {
  (article)-[:CONTAINS]->(:TLGraph)<-[:SHOWS]-(:Entry {timeline: coalesce($name, 'main')})
} AS items
RETURN article.source AS source, count(*) AS articles, count(DISTINCT article.published) AS days,
  toString(min(article.published)) AS first_day, toString(max(article.published)) AS last_day,
  sum(items) AS in_timeline
ORDER BY articles DESC, source
