// The entries that show one of these items, or anything of one of these articles.
MATCH (entry:TLGraph:Entry {story: $story})-[:SHOWS]->(item:TLGraph)
WHERE item.key IN $items OR
  coalesce(head([(item)<-[:CONTAINS]-(article:TLGraph) | article.identity]), item.article) IN $articles
WITH DISTINCT entry
SET entry.doubts = [doubt IN coalesce(entry.doubts, []) WHERE doubt <> $doubt] + $doubt
