UNWIND range(0, size($keys) - 1) AS row
MATCH (node:TLGraph {key: $keys[row]})
SET node.score = $scores[row], node.corank_score = $corank_scores[row],
  node.selected = $selected[row]
