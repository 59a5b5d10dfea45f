CALL db.awaitIndex('tlgraph_pending')
CALL db.awaitIndex('tlgraph_subgraph')
