// An article's headline, sentences and pictures, in the order in which they are read.
MATCH (article:TLGraph:Article {story: $story, identity: $article})-[:CONTAINS]->(item)
WHERE article.pending IS NULL
RETURN item.key AS key
ORDER BY NOT item:Headline, item:Image, item.position, item.key
