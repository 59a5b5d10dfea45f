// A saved timeline, a row for each headline, sentence and picture.
// tlgraph query timeline --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main'}
MATCH (day:TLGraph:Date {story: $story})-[summary:SUMMARIZED_BY]->(item:TLGraph),
  (item)<-[:CONTAINS]-(article:TLGraph:Article)
WHERE summary.timeline = coalesce($name, 'main') AND day.pending IS NULL AND article.pending IS NULL
RETURN day.date AS day,
  CASE WHEN item:Headline THEN 'headline' WHEN item:Image THEN 'picture' ELSE 'sentence' END AS kind,
  coalesce(item.text, item.caption, item.path) AS text,
  article.source AS source, left(article.identity, 10) AS article
ORDER BY day, summary.position
