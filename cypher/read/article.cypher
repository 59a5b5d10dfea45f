MATCH (article:TLGraph:Article {story: $story, identity: $article})
WHERE article.pending IS NULL
RETURN article.title AS title, article.text AS text, article.source AS source, article.url AS url,
  article.published AS published
