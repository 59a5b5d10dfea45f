// A saved timeline, a row for each headline, sentence and picture.
// tlgraph query timeline --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main'}
MATCH (timeline:TLGraph:Timeline {story: $story, name: coalesce($name, 'main')}),
  (timeline)-[:HAS_ENTRY]->(entry:TLGraph)-[shows:SHOWS]->(item:TLGraph)
WHERE timeline.pending IS NULL
OPTIONAL MATCH (item)<-[:CONTAINS]-(article:TLGraph:Article)
RETURN toString(entry.date) AS day,
  CASE
    WHEN item:Headline OR item.kind = 'h' THEN 'headline'
    WHEN item:Image OR item.kind = 'p' THEN 'picture'
    ELSE 'sentence'
  END AS kind,
  coalesce(shows.original, item.text, item.caption, nullIf(item.path, ''), item.original) AS text,
  coalesce(article.source, item.source) AS source, coalesce(article.identity, item.article) AS article
ORDER BY day, shows.position
