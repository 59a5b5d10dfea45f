MATCH (:TLGraph {key: $key})-[:HAS_TIMELINE]->(timeline)
RETURN timeline.options AS options
