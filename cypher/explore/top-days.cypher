// The biggest days: by the latest ranking, or else by references from other days.
// tlgraph query top-days --param story=egypt --param limit=10
// :param {story: 'egypt', limit: 10}
MATCH (day:TLGraph:Date {story: $story})
WHERE day.pending IS NULL
OPTIONAL MATCH (other:TLGraph:Date)-[reference:REFERS_TO]->(day)
WHERE other <> day
WITH day, sum(reference.frequency) AS references
RETURN day.rank AS rank, toString(day.date) AS day, round(day.score, 3) AS score,
  round(day.irw_score, 4) AS irw_score, day.selected AS selected, day.articles AS articles,
  references
ORDER BY rank, references DESC, day
LIMIT toInteger(coalesce($limit, 20))
