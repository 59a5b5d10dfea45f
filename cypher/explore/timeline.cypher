// A saved timeline, a row for each headline, sentence and picture, and for what editors cite.
// tlgraph query timeline --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main'}
MATCH (timeline:TLGraph:Timeline {story: $story, name: coalesce($name, 'main')}),
  (timeline)-[:HAS_ENTRY]->(entry:TLGraph)
WHERE timeline.pending IS NULL
CALL (entry) {
  UNWIND [['headline', entry.headline, -2], ['sentence', entry.text, -0.5]] AS own
  WITH own WHERE own[1] IS NOT NULL
  RETURN own[0] AS kind, own[1] AS text, 'The editors' AS source, null AS article, own[2] AS position
  UNION ALL
  MATCH (entry)-[shows:SHOWS]->(item:TLGraph)
  OPTIONAL MATCH (item)<-[:CONTAINS]-(article:TLGraph:Article)
  WITH shows, item, article, CASE
    WHEN item:Headline OR item.kind = 'h' THEN 'headline'
    WHEN item:Image OR item.kind = 'p' THEN 'picture'
    ELSE 'sentence'
  END AS kind
  RETURN CASE WHEN shows.cited_by IS NULL THEN kind ELSE 'citation' END AS kind,
    coalesce(shows.caption, shows.original, item.text, item.caption, nullIf(item.path, ''), item.original) AS text,
    coalesce(article.source, item.source) AS source, coalesce(article.identity, item.article) AS article,
    CASE WHEN kind = 'headline' AND shows.position = 0 AND shows.cited_by IS NULL THEN -1 ELSE shows.position END AS position
}
RETURN toString(entry.date) AS day, kind, text, source, article
ORDER BY day, position
