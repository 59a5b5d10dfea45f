MATCH (excerpt:TLGraph:Excerpt {story: $story})
WHERE NOT EXISTS { (:TLGraph)-[:SHOWS]->(excerpt) }
DETACH DELETE excerpt
