// To draw: the main timeline's days, their items and their strongest references.
// tlgraph query timeline-graph --param story=egypt
// :param {story: 'egypt'}
MATCH (day:TLGraph:Date {story: $story})-[summary:SUMMARIZED_BY {timeline: 'main'}]->(item:TLGraph)
WHERE day.pending IS NULL AND EXISTS { (item)<-[:CONTAINS]-(article) WHERE article.pending IS NULL }
WITH day, collect([summary, item]) AS items
RETURN day, items, COLLECT {
  MATCH (day)-[reference:REFERS_TO]->(other:TLGraph:Date)
  WHERE other <> day AND EXISTS { (other)-[:SUMMARIZED_BY {timeline: 'main'}]->() }
  RETURN reference ORDER BY reference.frequency DESC, other.date DESC LIMIT 2
} AS references
ORDER BY day.date
