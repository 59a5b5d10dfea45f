MATCH (story:TLGraph {key: $story_key})
CREATE (story)-[:HAS_TIMELINE]->(timeline:TLGraph:Timeline {story: $story})
SET timeline += $timeline
WITH timeline.name AS name
CALL (name) {
  UNWIND $summaries AS row
  MATCH (day:TLGraph {key: row[0]}), (item:TLGraph {key: row[1]})
  CREATE (day)-[:SUMMARIZED_BY {timeline: name, position: row[2]}]->(item)
}
UNWIND $neighbours AS row
MATCH (source:TLGraph {key: row[0]}), (target:TLGraph {key: row[1]})
CREATE (source)-[:NEIGHBOR_OF {timeline: name, weight: row[2], days: row[3]}]->(target)
