MATCH (file:TLGraph:ImageFile {story: $story})
RETURN collect(file.key) AS keys
