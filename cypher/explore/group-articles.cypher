// The articles of a discovered story or thread, by its id or name (by default the biggest).
// tlgraph query group-articles --param story=egypt
// :param {story: 'egypt', name: null, words: null, limit: null}
MATCH (own:TLGraph:Group {story: $story})
WHERE own.pending IS NULL AND coalesce($name, own.id) IN [own.id, own.name]
WITH own ORDER BY own.articles DESC, own.id LIMIT 1
MATCH (own)<-[:BELONGS_TO]-(article)
WITH DISTINCT own, article, coalesce(article.title, article.label) AS title
WHERE article.pending IS NULL
  AND all(word IN split(toLower(coalesce($words, '')), ' ') WHERE toLower(title) CONTAINS word)
RETURN own.name AS name, toString(article.published) AS published, title, article.source AS source,
  article.identity AS article
ORDER BY published, article
LIMIT toInteger(coalesce($limit, 50))
