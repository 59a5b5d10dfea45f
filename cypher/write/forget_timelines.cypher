// One timeline, or all of them when $name is null. Its NEIGHBOR_OF edges start at its own items.
CALL () {
  MATCH (:TLGraph:Date {story: $story})-[summary:SUMMARIZED_BY]->(item:TLGraph)
  WHERE summary.timeline = coalesce($name, summary.timeline)
  OPTIONAL MATCH (item)-[neighbour:NEIGHBOR_OF {timeline: summary.timeline}]->()
  DELETE summary, neighbour
}
CALL () {
  MATCH (node:TLGraph&(Timeline|Entry|LeftOut) {story: $story})
  WHERE $name IS NULL OR coalesce(node.timeline, node.name) = $name
  DETACH DELETE node
}
MATCH (excerpt:TLGraph:Excerpt {story: $story})
WHERE NOT EXISTS { (:TLGraph)-[:SHOWS]->(excerpt) }
DETACH DELETE excerpt
