// The pictures that entries need, or that an undo would, whether or not an article holds them.
MATCH (excerpt:TLGraph:Excerpt {story: $story, kind: 'p'})
RETURN excerpt.content AS digest
UNION
MATCH (step:TLGraph:Step {story: $story})
UNWIND step.pictures AS digest
RETURN digest
