UNWIND $days AS day
MATCH (subgraph:TLGraph {story: $story, kind: $kind, day: day})
WHERE subgraph.pending IS NULL
WITH day, subgraph, subgraph.key AS subgraph_key, subgraph.members AS members
CALL (members) {
  UNWIND range(0, size(members) - 1) AS place
  MATCH (node:TLGraph {key: members[place]})
  WITH node ORDER BY place
  RETURN collect(node) AS nodes
}
CALL (nodes, subgraph_key) {
  UNWIND nodes AS source
  MATCH (source)-[edge:DUPLICATES]->(target)
  WHERE coalesce(edge.subgraph, subgraph_key) = subgraph_key
  RETURN collect(source.key) AS sources, collect(target.key) AS targets,
    collect(coalesce(edge.probability, 0)) AS weights
}
RETURN day, members, subgraph.roles AS roles, subgraph.delays AS delays, sources, targets, weights,
  [node IN nodes | node.key] AS keys,
  [node IN nodes | node.text] AS texts,
  [node IN nodes | node.informing] AS informing
