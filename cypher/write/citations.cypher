// The old edges of other types go when their nodes are swept.
MATCH (notes:TLGraph {key: $notes})
UNWIND $moves AS move
MATCH (old:TLGraph {key: move.old})
MATCH (new:TLGraph {key: move.new})
CALL (old, new, move) {
  MATCH (entry:TLGraph)-[shows:SHOWS]->(old)
  CREATE (entry)-[moved:SHOWS]->(new)
  SET moved = move.kept, moved += properties(shows)
  DELETE shows
}
WITH notes, old, new
WHERE NOT new:Excerpt
CALL (old, new) {
  MATCH (day:TLGraph)-[summary:SUMMARIZED_BY]->(old)
  CREATE (day)-[moved:SUMMARIZED_BY]->(new)
  SET moved = properties(summary)
  DELETE summary
}
CALL (old) {
  MATCH (old)-[link:NEIGHBOR_OF]-(:TLGraph)
  WHERE link.timeline IS NOT NULL
  WITH link, startNode(link).key AS first, endNode(link).key AS second
  MATCH (source:TLGraph {key: coalesce($heirs[toString(first)], first)})
  MATCH (target:TLGraph {key: coalesce($heirs[toString(second)], second)})
  MERGE (source)-[moved:NEIGHBOR_OF {timeline: link.timeline}]->(target)
  SET moved = properties(link)
}
SET new += old {.score, .corank_score, .selected}
WITH notes, collect(new.key) AS scored
SET notes.scored = notes.scored + scored
