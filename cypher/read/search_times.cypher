// The sentences that name each day, and the items that report each event, the biggest event last.
RETURN COLLECT {
  MATCH (day:TLGraph:Date {story: $story})
  RETURN [day.key, [(item)-[:MENTIONS]->(day) | coalesce(item.key, 0)]]
} AS mentions, COLLECT {
  MATCH (event:TLGraph:Event {story: $story})
  WHERE event.pending IS NULL
  WITH event, coalesce(event.articles, 0) AS articles ORDER BY articles, event.date, event.key
  RETURN [
    toString(event.date), coalesce(event.precision, 'day'), articles,
    [(item)-[:REPORTS]->(event) | coalesce(item.key, 0)]
  ]
} AS events
