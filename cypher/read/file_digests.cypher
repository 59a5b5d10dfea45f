MATCH (file:TLGraph:ImageFile {story: $story})
RETURN collect(file.digest) AS digests
