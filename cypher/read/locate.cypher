MATCH (article:TLGraph:Article {story: $story})
WHERE article.identity IN $articles AND article.pending IS NULL
MATCH (article)-[:CONTAINS]->(item:TLGraph)
WITH article, item, coalesce(item.digest, item.text) AS content
WHERE content IN $contents
RETURN article.identity AS article, content, item.key AS key,
  CASE WHEN item:Image THEN 'p' WHEN item:Headline THEN 'h' ELSE 's' END AS kind
ORDER BY key DESC
