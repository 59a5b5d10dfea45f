MATCH (changes:TLGraph {key: $key})
RETURN changes.found AS found
