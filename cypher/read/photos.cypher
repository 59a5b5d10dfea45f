MATCH (article:TLGraph)-[:CONTAINS]->(image:TLGraph:Image {story: $story})
WHERE article.pending IS NULL
RETURN collect(DISTINCT [image.digest, image.photo]) AS photos
