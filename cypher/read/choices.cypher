MATCH (notes:TLGraph {key: $key})
RETURN notes.choices AS choices
