UNWIND $keys AS key
MATCH (subgraph:TLGraph {key: key})
CALL (subgraph, key) {
  UNWIND subgraph.members AS member
  MATCH (:TLGraph {key: member})-[edge]->()
  WHERE edge.subgraph = key
  DELETE edge
}
DETACH DELETE subgraph
