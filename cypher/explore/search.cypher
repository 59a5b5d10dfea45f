// The sentences, headlines and captions that have all the words, best scored first.
// tlgraph query search --param story=egypt --param words='Port Said'
// :param {story: 'egypt', words: 'Port Said', limit: null}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (article:TLGraph:Article {story: $story})-[:CONTAINS]->(item:TLGraph)
WHERE article.pending IS NULL
WITH words, article, item, toLower(coalesce(item.text, item.caption)) AS text
WHERE all(word IN words WHERE text CONTAINS word)
RETURN toString(article.published) AS published,
  CASE WHEN item:Headline THEN 'headline' WHEN item:Image THEN 'picture' ELSE 'sentence' END AS kind,
  coalesce(item.text, item.caption) AS text, round(item.score, 3) AS score,
  article.source AS source, article.identity AS article
ORDER BY score IS NULL, score DESC, published, article, item.key
LIMIT toInteger(coalesce($limit, 50))
