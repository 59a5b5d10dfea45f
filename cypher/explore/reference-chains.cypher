// Substories: chains of big days, each referring back to the one before it.
// tlgraph query reference-chains --param story=egypt --param days=30
// :param {story: 'egypt', days: 30}
MATCH (day:TLGraph:Date {story: $story})
WHERE day.pending IS NULL
OPTIONAL MATCH (later:TLGraph:Date)-[reference:REFERS_TO]->(day)
WHERE later.date > day.date
WITH day, sum(reference.frequency) AS references
ORDER BY day.rank, references DESC, day.date LIMIT toInteger(coalesce($days, 30))
WITH collect(day) AS days
// Each day keeps only its strongest reference back, so there are fewer chains than days.
UNWIND days AS day
CALL (day, days) {
  MATCH (day)-[link:REFERS_TO]->(earlier:TLGraph:Date)
  WHERE earlier.date < day.date AND earlier IN days
  RETURN link, earlier ORDER BY link.frequency DESC, earlier.date DESC LIMIT 1
}
WITH collect(link) AS links, collect(day) AS sources, collect(earlier) AS targets
UNWIND [day IN sources WHERE NOT day IN targets] AS last
MATCH path = (last)-[link:REFERS_TO WHERE link IN links]->+(first)
WHERE NOT first IN sources
RETURN reverse([day IN nodes(path) | day.date]) AS chain, length(path) + 1 AS days,
  reduce(total = 0, step IN link | total + step.frequency) AS references
ORDER BY days DESC, references DESC, last.date
