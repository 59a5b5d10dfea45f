// A saved timeline, a row for each headline, sentence, note and picture, and for what editors cite.
// tlgraph query timeline --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main'}
MATCH (timeline:TLGraph:Timeline {story: $story, name: coalesce($name, 'main')}),
  (timeline)-[:HAS_ENTRY]->(entry:TLGraph)
WHERE timeline.pending IS NULL
CALL (entry) {
  UNWIND [{kind: 'headline', text: entry.headline}, {kind: 'sentence', text: entry.text}] AS own
  WITH own WHERE own.text IS NOT NULL
  RETURN own.kind AS kind, own.text AS text, 'The editors' AS source, null AS article, null AS position
  UNION ALL
  MATCH (entry)-[shows:SHOWS]->(item:TLGraph)
  OPTIONAL MATCH (item)<-[:CONTAINS]-(article:TLGraph:Article)
  WITH shows, item, article, CASE
    WHEN shows.is_note THEN 'note'
    WHEN item:Headline THEN 'headline'
    WHEN item:Image THEN 'picture'
    ELSE coalesce(item.noun, 'sentence')
  END AS kind
  RETURN CASE WHEN shows.cited_by IS NULL THEN kind ELSE 'citation' END AS kind,
    coalesce(CASE WHEN shows.edited OR shows.is_note THEN shows.text END, shows.caption, shows.original, item.text, item.caption,
      nullIf(last(split(split(item.path, '?')[0], '/')), ''), item.original) AS text,
    CASE WHEN shows.edited AND kind <> 'picture' THEN 'The editors'
      ELSE coalesce(article.source, item.source) END AS source,
    coalesce(article.identity, item.article) AS article,
    shows.position AS position
}
// The headline comes first, then the editors' own words, then the rest as the entry shows it.
WITH *, kind = 'headline' AND coalesce(position, 0) = 0 AS is_headline, position IS NULL AS is_own
RETURN toString(entry.date) AS day, kind, text, source, article, entry.precision AS precision
ORDER BY day, precision DESC, is_headline DESC, is_own DESC, position
