UNWIND $files AS row
MERGE (file:TLGraph {key: row.key})
ON CREATE SET file:ImageFile, file += row, file.story = $story, file.pending = $story
ON MATCH SET file.features = row.features
