MATCH (notes:TLGraph {key: $notes})
WHERE notes.choices IS NOT NULL
RETURN notes.choices AS choices, COLLECT {
  MATCH (timeline:TLGraph:Timeline {story: $story})
  WITH timeline, timeline.name AS name
  WITH timeline, name, COLLECT {
    MATCH (:TLGraph:Date {story: $story})-[:SUMMARIZED_BY {timeline: name}]->(item:TLGraph)
    RETURN DISTINCT item
  } AS items
  RETURN timeline {
    .name, .document, .revision,
    items: [item IN items | item.key],
    neighbours: COLLECT {
      UNWIND items AS item
      MATCH (item)-[link:NEIGHBOR_OF {timeline: name}]->(other)
      RETURN [item.key, other.key, link.weight, link.days]
    }
  }
} AS timelines
