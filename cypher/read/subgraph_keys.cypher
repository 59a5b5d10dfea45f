MATCH (subgraph:TLGraph:Subgraph {story: $story})
RETURN collect(subgraph.key) AS keys
