MATCH (old:TLGraph:Figure {story: $story})<-[:STATES]-(sentence)
WHERE old.pending IS NULL AND EXISTS { (old)<-[:REVISES]-() }
RETURN collect(sentence.key) AS keys
