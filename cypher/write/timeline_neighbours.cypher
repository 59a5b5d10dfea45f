UNWIND $neighbours AS row
MATCH (source:TLGraph {key: row[0]}), (target:TLGraph {key: row[1]})
CREATE (source)-[:NEIGHBOR_OF {timeline: $name, weight: row[2], days: row[3]}]->(target)
