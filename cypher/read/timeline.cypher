MATCH (story:TLGraph {key: $story_key}), (timeline:TLGraph {key: $key})
WHERE story.pending IS NULL
RETURN timeline.document AS document, timeline.revision <> story.revision AS stale
