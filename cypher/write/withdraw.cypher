// The lines of deleted articles leave every saved timeline.
MATCH (:TLGraph:Entry {story: $story})-[shows:SHOWS]->(item:TLGraph)
WHERE coalesce(head([(item)<-[:CONTAINS]-(article:TLGraph) | article.identity]), item.article) IN $articles
DELETE shows
WITH DISTINCT item
WHERE item:Excerpt
DETACH DELETE item
