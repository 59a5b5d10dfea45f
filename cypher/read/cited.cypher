MATCH (:TLGraph:Entry {story: $story})-[:SHOWS]->(item:TLGraph)<-[:CONTAINS]-(article:TLGraph)
RETURN DISTINCT item.key AS key, article.key AS article
