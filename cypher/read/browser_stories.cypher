MATCH (story:TLGraph:Story) WHERE story.pending IS NULL
RETURN story, [path = (story)-[:HAS_TIMELINE]->() | path] AS timelines
