UNWIND $rows AS row
MATCH (sentence:TLGraph {key: row[0]}), (day:TLGraph {key: row[1]})
CREATE (sentence)-[:MENTIONS {wording: row[2], guess: row[3]}]->(day)
