MATCH (changes:TLGraph:Changes {story: $story})
REMOVE changes.found
