CREATE INDEX tlgraph_subgraph IF NOT EXISTS
FOR (node:TLGraph) ON (node.story, node.kind, node.day)
