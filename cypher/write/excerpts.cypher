UNWIND $rows AS row
MERGE (excerpt:TLGraph {key: row.key})
SET excerpt:Excerpt, excerpt += row, excerpt.story = $story
