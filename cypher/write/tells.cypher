// An entry tells the event of its period that its first sentence reports, or failing that its next item.
MATCH (entry:TLGraph:Entry {story: $story})
WHERE entry.timeline = coalesce($name, entry.timeline)
  AND NOT EXISTS { (entry)-[:TELLS]->(told) WHERE told.pending IS NULL }
CALL (entry) {
  MATCH (entry)-[shows:SHOWS]->(item)-[:REPORTS]->(event:TLGraph)
  WHERE event.date = coalesce(entry.moved_from, entry.date) AND event.pending IS NULL
    AND shows.is_note IS NULL
    AND coalesce(event.precision, 'day') = coalesce(entry.moved_precision, entry.precision, 'day')
  WITH event ORDER BY item:Sentence DESC, shows.position LIMIT 1
  CREATE (entry)-[:TELLS]->(event)
}
