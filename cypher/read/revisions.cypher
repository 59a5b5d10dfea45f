MATCH (old:TLGraph:Figure {story: $story})<-[revises:REVISES]-(new), (old)-[:OF]->(quantity)
WHERE old.pending IS NULL
WITH * ORDER BY new.date, new.key, old.key
RETURN old.key AS old_key, new.key AS new_key, quantity.name AS quantity, revises.sure AS is_sure,
  old.value AS old, new.value AS new, new.text AS words,
  [(old)<-[:STATES]-(sentence)<-[:CONTAINS]-(article) | [article.identity, sentence.text]] AS stated,
  COLLECT {
    MATCH (new)<-[states:STATES]-(sentence)<-[:CONTAINS]-(article)
    RETURN [sentence.key, article.source, article.published] ORDER BY states.position
  } AS sources
