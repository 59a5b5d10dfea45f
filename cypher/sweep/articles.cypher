UNWIND $keys AS key
MATCH (article:TLGraph {key: key})
WITH article, [(article)-[:CONTAINS]->(part:TLGraph) | part] AS parts
FOREACH (part IN parts | DETACH DELETE part)
DETACH DELETE article
