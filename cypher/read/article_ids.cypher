MATCH (article:TLGraph:Article {story: $story})
WHERE article.identity IN $articles AND article.pending IS NULL
RETURN article.identity AS article
