// The most repeated headline that has the words, then its duplicates in order.
// tlgraph query headline-spread --param story=egypt --param words='Mubarak resigns'
// :param {story: 'egypt', words: 'Mubarak resigns'}
WITH split(toLower(coalesce($words, '')), ' ') AS words
MATCH (owner:TLGraph:Article {story: $story})-[:CONTAINS]->(headline:TLGraph:Headline)
WHERE owner.pending IS NULL AND all(word IN words WHERE toLower(headline.text) CONTAINS word)
WITH owner, headline, COLLECT {
  MATCH (headline)-[edge:DUPLICATES]-(other:TLGraph:Headline)<-[:CONTAINS]-(article:TLGraph:Article)
  WHERE article.pending IS NULL
  WITH other, article, max(edge.probability) AS probability
  RETURN {headline: other, article: article, probability: probability}
} AS duplicates
ORDER BY reduce(spread = 0.0, each IN duplicates | spread + each.probability) DESC,
  owner.published, headline.text
LIMIT 1
UNWIND [{headline: headline, article: owner}] + duplicates AS each
RETURN toString(each.article.published) AS published, each.headline.text AS headline,
  round(each.probability, 3) AS probability, each.article.source AS source,
  each.article.identity AS article
ORDER BY probability IS NOT NULL, published, probability DESC, article
