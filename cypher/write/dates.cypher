UNWIND $days AS row
MERGE (day:TLGraph {key: row[0]})
ON CREATE SET day:Date, day.date = row[1], day.story = $story, day.pending = $story
