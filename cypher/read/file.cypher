MATCH (file:TLGraph {key: $key})
RETURN file.data AS data
