MATCH (story:TLGraph {key: $story_key})
CREATE (story)-[:HAS_TIMELINE]->(timeline:TLGraph:Timeline {story: $story})
SET timeline += $timeline
WITH timeline, timeline.name AS name
CALL (timeline, name) {
  UNWIND $entries AS row
  CREATE (timeline)-[:HAS_ENTRY]->(entry:TLGraph:Entry {story: $story, timeline: name})
  SET entry += row.entry
  WITH entry, row
  OPTIONAL MATCH (day:TLGraph {key: row.day})
  WITH entry, row, [known IN [day] WHERE known IS NOT NULL] AS days
  FOREACH (day IN days | CREATE (entry)-[:ON]->(day))
  WITH entry, row, days
  CALL (entry, row, days, name) {
    UNWIND range(0, size(row.items) - 1) AS position
    MATCH (item:TLGraph {key: row.items[position]})
    CREATE (entry)-[shows:SHOWS {position: position}]->(item)
    SET shows += row.lines[position]
    FOREACH (day IN [day IN days WHERE NOT item:Excerpt] |
      CREATE (day)-[:SUMMARIZED_BY {timeline: name, position: position}]->(item)
    )
  }
  WITH entry ORDER BY entry.date
  WITH collect(entry) AS entries
  UNWIND range(1, size(entries) - 1) AS place
  WITH entries[place - 1] AS earlier, entries[place] AS later
  CREATE (earlier)-[:NEXT]->(later)
}
UNWIND $neighbours AS row
MATCH (source:TLGraph {key: row[0]}), (target:TLGraph {key: row[1]})
CREATE (source)-[:NEIGHBOR_OF {timeline: name, weight: row[2], days: row[3]}]->(target)
