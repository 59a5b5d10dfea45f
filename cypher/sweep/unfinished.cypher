MATCH (node:TLGraph)
USING INDEX node:TLGraph(pending)
WHERE node.pending IS NOT NULL
RETURN DISTINCT node.pending AS story
