UNWIND $keys AS key
MATCH (node:TLGraph {key: key})
DETACH DELETE node
