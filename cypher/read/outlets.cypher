// Outlets match in any letter case, and go by their commonest spelling.
MATCH (article:TLGraph:Article {story: $story})
WHERE article.pending IS NULL AND article.source IS NOT NULL
WITH article.source AS source, count(*) AS articles
ORDER BY articles DESC, source
WITH toLower(source) AS outlet, collect(source)[0] AS source, sum(articles) AS articles
RETURN source, articles
ORDER BY articles DESC, outlet
