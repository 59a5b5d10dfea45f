MATCH (day:TLGraph:Date {story: $story})
WITH collect(day) AS days
CALL (days) {
  UNWIND days AS source
  MATCH (source)-[reference:REFERS_TO]->(target:TLGraph)
  WHERE reference.signals IS NOT NULL
  RETURN collect(source.key) AS sources, collect(target.key) AS targets,
    collect(reference.signals) AS edge_signals
}
RETURN [day IN days | day.key] AS keys, [day IN days | day.signals] AS day_signals,
  sources, targets, edge_signals
