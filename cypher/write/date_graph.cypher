CALL () {
  MATCH (:TLGraph:Date {story: $story})-[old:REFERS_TO]->(:TLGraph)
  DELETE old
}
CALL () {
  UNWIND $dates AS row
  MATCH (day:TLGraph {key: row.key})
  SET day.articles = row.articles, day.signals = row.signals
}
UNWIND $references AS row
MATCH (source:TLGraph {key: row[0]}), (target:TLGraph {key: row[1]})
WITH source, target, row[2] AS days, row[3] AS signals
CREATE (source)-[:REFERS_TO {
  frequency: toInteger(signals[0]), max_topical: signals[1], sum_topical: signals[2],
  days: days, signals: signals
}]->(target)
