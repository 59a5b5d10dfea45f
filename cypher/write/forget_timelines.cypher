// One timeline, or all of them when $name is null. Its NEIGHBOR_OF edges start at its own items.
CALL () {
  MATCH (:TLGraph:Date {story: $story})-[summary:SUMMARIZED_BY]->(item:TLGraph)
  WHERE summary.timeline = coalesce($name, summary.timeline)
  OPTIONAL MATCH (item)-[neighbour:NEIGHBOR_OF {timeline: summary.timeline}]->()
  DELETE summary, neighbour
}
MATCH (timeline:TLGraph:Timeline {story: $story})
WHERE timeline.name = coalesce($name, timeline.name)
DETACH DELETE timeline
