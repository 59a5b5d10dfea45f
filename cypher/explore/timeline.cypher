// A saved timeline, a row for each headline, sentence and picture.
// tlgraph query timeline --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main'}
MATCH (entry:TLGraph:Entry {story: $story, timeline: coalesce($name, 'main')})-[shows:SHOWS]->(item)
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
