// Those with `timeline` are a ranking's result, not its input.
WITH COLLECT { MATCH (node:TLGraph {pending: $story}) WHERE node:Subgraph RETURN node.key } AS pending
UNWIND $keys AS key
MATCH (:TLGraph {key: key})-[edge:NEIGHBOR_OF]-(other:TLGraph),
  (other)<-[:CONTAINS]-(:TLGraph)-[:PUBLISHED_ON]->(day:TLGraph)
WHERE edge.timeline IS NULL AND NOT coalesce(edge.subgraph, 0) IN pending
RETURN collect(key) AS keys, collect(other.key) AS others, collect(day.key) AS date_keys,
  collect(coalesce(edge.weight, 0)) AS weights, collect(coalesce(edge.days, 0)) AS days
