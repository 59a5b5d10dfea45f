MATCH (source:TLGraph:Source {kind: 'story'}), (story:TLGraph:Story {name: source.story})
WHERE story.pending IS NULL
RETURN source.story AS story, source.packed AS packed
ORDER BY story
