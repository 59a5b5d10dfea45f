MATCH (old:TLGraph:Figure {story: $story})<-[:REVISES]-(new)
WHERE old.pending IS NULL
UNWIND [old, new] AS figure
MATCH (figure)<-[:STATES]-(sentence)
WITH DISTINCT sentence, EXISTS { (figure)<-[:REVISES]-() } AS is_revised
RETURN collect(CASE WHEN is_revised THEN sentence.key END) AS revised,
  collect(CASE WHEN NOT is_revised THEN sentence.key END) AS settled
