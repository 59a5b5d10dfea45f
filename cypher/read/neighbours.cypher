// Those with `timeline` are a ranking's result, not its input. Loading's lead from later to earlier.
WITH COLLECT { MATCH (node:TLGraph {pending: $story}) WHERE node:Subgraph RETURN node.key } AS pending
UNWIND $keys AS key
MATCH (node:TLGraph {key: key})-[edge:NEIGHBOR_OF]-(other:TLGraph)
WHERE edge.timeline IS NULL AND (pending = [] OR NOT coalesce(edge.subgraph, 0) IN pending)
RETURN collect([key, other.key, startNode(edge) = other]) AS ends,
  collect([edge.weight, edge.days]) AS values
