MATCH (:TLGraph {key: $key})
RETURN true AS found
