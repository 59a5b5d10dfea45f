UNWIND $keys AS key
MATCH (node:TLGraph {key: key})
REMOVE node.score, node.corank_score, node.irw_score, node.rank, node.selected
