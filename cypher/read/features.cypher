UNWIND $keys AS key
MATCH (file:TLGraph {key: key})
RETURN file.digest AS digest, file.features AS features
