UNWIND $keys AS key
MATCH (item:TLGraph {key: key})<-[:CONTAINS]-(article:TLGraph)
// An article's sentences have consecutive keys.
CALL (item, key) {
  UNWIND CASE WHEN item:Sentence THEN [-2, -1, 1, 2] ELSE [] END AS step
  MATCH (near:TLGraph {key: key + step})
  WHERE near:Sentence
  WITH step, near.text AS text ORDER BY step
  RETURN collect(CASE WHEN step < 0 THEN text END) AS before,
    collect(CASE WHEN step > 0 THEN text END) AS after
}
RETURN key, article.identity AS identity, article.source AS source, article.url AS url,
  article.title AS title, item.path AS path, item.credit AS credit, before, after
