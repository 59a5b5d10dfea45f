// Leaves nothing, but another transaction that creates the same key waits for this one to end.
CREATE (fence:TLGraph {key: $key})
DELETE fence
