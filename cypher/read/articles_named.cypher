// A short id is exact, so it wins over an id from the corpus that happens to look the same.
MATCH (article:TLGraph:Article {story: $story})
WITH article, article.identity AS short_id
WHERE $name IN [short_id, article.id, article.url]
RETURN short_id, article.key AS key, article.published AS published
ORDER BY short_id = $name DESC, published
