MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL AND article.language = $language
RETURN collect(article.key) AS keys
