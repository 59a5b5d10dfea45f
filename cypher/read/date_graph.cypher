MATCH (day:TLGraph:Date {story: $story})
WHERE day.pending IS NULL
WITH collect(day) AS days
CALL (days) {
  UNWIND days AS source
  MATCH (source)-[reference:REFERS_TO]->(target:TLGraph)
  WITH source, target, properties(reference) AS weights
  RETURN collect(source.key) AS sources, collect(target.key) AS targets,
    collect([name IN $of_edges | weights[name]]) AS edge_signals
}
RETURN [day IN days | day.key] AS keys,
  [day IN days | [name IN $of_days | day[name]]] AS day_signals, sources, targets, edge_signals
