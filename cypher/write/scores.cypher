CALL () {
  MATCH (notes:TLGraph {key: $notes})
  SET notes.scored = $scored
}
CALL () {
  UNWIND $dates AS row
  MATCH (day:TLGraph {key: row[0]})
  SET day.score = row[1], day.irw_score = row[2], day.rank = row[3], day.selected = row[4]
}
UNWIND range(0, size($keys) - 1) AS row
MATCH (node:TLGraph {key: $keys[row]})
SET node.score = $scores[row], node.corank_score = $corank_scores[row],
  node.selected = $selected[row]
