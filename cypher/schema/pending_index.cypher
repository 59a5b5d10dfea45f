// Empty between commands, so looking for unfinished work costs nothing.
CREATE INDEX tlgraph_pending IF NOT EXISTS
FOR (node:TLGraph) ON (node.pending)
