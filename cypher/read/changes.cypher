MATCH (story:TLGraph {key: $key})
WHERE story.pending IS NULL
RETURN story.changes AS changes
