MATCH (own:TLGraph:Group {story: $story})
WHERE own.pending IS NULL
RETURN collect(own.id) AS ids
