MATCH (changes:TLGraph {key: $key})
RETURN changes.updated AS updated
