UNWIND $rows AS row
CREATE (subgraph:TLGraph:Subgraph {story: $story, pending: $story})
SET subgraph += row
