// Never committed. A second transaction that creates the same key waits for this one to end.
CREATE (:TLGraph {key: $key})
