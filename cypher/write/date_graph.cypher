CALL () {
  MATCH (:TLGraph:Date {story: $story})-[old:REFERS_TO]->(:TLGraph)
  DELETE old
}
CALL () {
  UNWIND $dates AS row
  MATCH (day:TLGraph {key: row[0]})
  SET day += row[1]
}
UNWIND $references AS row
MATCH (source:TLGraph {key: row[0]}), (target:TLGraph {key: row[1]})
CREATE (source)-[reference:REFERS_TO]->(target)
SET reference = row[2]
