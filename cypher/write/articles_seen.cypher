MERGE (changes:TLGraph {key: $key})
SET changes:Changes, changes.story = $story, changes.updated = $updated, changes.seen = COLLECT {
  MATCH (article:TLGraph:Article {story: $story})
  WHERE article.pending IS NULL
  RETURN article.identity ORDER BY article.identity
}
