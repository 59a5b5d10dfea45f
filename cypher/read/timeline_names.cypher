MATCH (:TLGraph {key: $key})-[:HAS_TIMELINE]->(timeline:TLGraph)
RETURN timeline.name AS name
ORDER BY name
