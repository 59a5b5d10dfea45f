// The whole of these articles, with those whom they name.
MATCH (article:TLGraph:Article {story: $story})
WHERE article.identity IN $articles AND article.pending IS NULL
RETURN article.identity AS id, article.published AS published, article.source AS outlet,
  COLLECT {
    MATCH (article)-[:CONTAINS]->(item)
    WITH coalesce(item.text, item.caption) AS text, item WHERE text IS NOT NULL
    RETURN text ORDER BY item.key
  } AS texts,
  COLLECT {
    MATCH (article)-[:CONTAINS]->()-[:NAMES]->(named)
    WHERE named.pending IS NULL
    RETURN DISTINCT [named.name, named.aliases]
  } AS named
