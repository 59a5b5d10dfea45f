MERGE (format:TLGraph {key: 0})
ON CREATE SET format:TLGraphFormat, format.story = '', format.version = $version
