MATCH (node:TLGraph {key: $key})
RETURN properties(node) AS properties
