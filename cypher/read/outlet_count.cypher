MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL
RETURN count(DISTINCT article.source) AS outlets
