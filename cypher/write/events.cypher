UNWIND $rows AS row
MATCH (day:TLGraph {key: row.day})
CREATE (event:TLGraph:Event {story: $story, pending: $story, date: day.date})-[:HAPPENED_ON]->(day)
SET event += row.event
WITH event, row
UNWIND row.members AS member
MATCH (item:TLGraph {key: member})
CREATE (item)-[:REPORTS]->(event)
