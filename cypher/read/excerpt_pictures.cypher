MATCH (excerpt:TLGraph:Excerpt {story: $story, kind: 'p'})
RETURN excerpt.content AS digest
