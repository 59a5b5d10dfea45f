MATCH (notes:TLGraph {key: $key})
RETURN notes.scored AS scored
