// A load that is under way has written edges of its own, so go by the subgraphs that are shown.
MATCH (subgraph:TLGraph:Subgraph {story: $story})
WHERE subgraph.kind = 'group' AND subgraph.pending IS NULL AND subgraph.nodes IS NOT NULL
MATCH (own:TLGraph {key: subgraph.nodes[0]})
WHERE own.id = coalesce($id, own.id)
RETURN own.id AS id, own.name AS name,
  head([(own)-[:THREAD_OF {subgraph: subgraph.key}]->(parent) | parent.id]) AS parent,
  [(own)<-[:BELONGS_TO {subgraph: subgraph.key}]-(article) | article.identity] AS short_ids
