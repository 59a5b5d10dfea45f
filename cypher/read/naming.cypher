MATCH (named:Person|Organization {story: $story})<-[:NAMES|QUOTES]-(item)
WHERE named.name IN $names AND named.pending IS NULL
RETURN collect(DISTINCT item.key) AS keys
