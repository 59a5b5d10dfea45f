MATCH (story:TLGraph:Story)-[:HAS_TIMELINE]->(timeline:TLGraph)
WHERE story.pending IS NULL
WITH story, timeline, [(timeline)-[:HAS_ENTRY]->(entry:TLGraph:Entry) | entry.approved] AS entries
RETURN story.name AS story, timeline.name AS name, timeline.title AS title, size(entries) AS days,
  size([approved IN entries WHERE approved]) AS approved
ORDER BY name
