CALL () {
  MATCH (old:TLGraph:LeftOut {story: $story, timeline: $timeline})
  DETACH DELETE old
}
CALL () {
  MATCH (entry:TLGraph:Entry {story: $story, timeline: $timeline})
  SET entry += $none
}
UNWIND $rows AS row
MERGE (day:TLGraph {key: row.key})
ON CREATE SET day:LeftOut, day.story = $story, day.timeline = $timeline
SET day += row
