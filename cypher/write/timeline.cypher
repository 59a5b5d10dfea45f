// $entries are the new ones. $order has a row for every entry, in date order.
MATCH (story:TLGraph {key: $story_key})
MERGE (timeline:TLGraph {key: $key})
SET timeline:Timeline, timeline += $timeline, timeline.story = $story,
  timeline.coverage_dates = [day IN $covered | date(day)]
MERGE (story)-[:HAS_TIMELINE]->(timeline)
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
  UNWIND range(0, size(row.items) - 1) AS position
  MATCH (item:TLGraph {key: row.items[position]})
  CREATE (entry)-[shows:SHOWS {position: position}]->(item)
  SET shows += row.lines[position]
  FOREACH (day IN [day IN days WHERE NOT item:Excerpt AND shows.is_note IS NULL] |
    CREATE (day)-[:SUMMARIZED_BY {timeline: name, position: position}]->(item)
  )
}
UNWIND $order AS row
MATCH (entry:TLGraph {key: row.key})
SET entry += row
FOREACH (old IN [(entry)-[next:NEXT]->() | next] | DELETE old)
WITH entry ORDER BY entry.date, entry.precision DESC
WITH collect(entry) AS entries
UNWIND range(1, size(entries) - 1) AS place
WITH entries[place - 1] AS earlier, entries[place] AS later
CREATE (earlier)-[:NEXT]->(later)
