MATCH (image:TLGraph:Image {story: $story})
RETURN collect(DISTINCT [image.digest, image.photo]) AS photos
