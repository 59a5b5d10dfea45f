// The story's saved timelines, with their methods and lengths.
// tlgraph query saved-timelines --param story=egypt
// :param {story: 'egypt'}
MATCH (story:TLGraph:Story {name: $story})-[:HAS_TIMELINE]->(timeline:TLGraph:Timeline)
WHERE story.pending IS NULL AND timeline.pending IS NULL
CALL (timeline) {
  MATCH (timeline)-[:HAS_ENTRY]->(entry:TLGraph)
  RETURN count(entry) AS days, min(entry.date) AS first_day, max(entry.date) AS last_day
}
RETURN timeline.name AS name, timeline.method AS method, days,
  toString(first_day) AS first_day, toString(last_day) AS last_day,
  timeline.created AS created
ORDER BY name
