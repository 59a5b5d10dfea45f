// A load that is under way has written edges of its own, so go by the subgraphs that are shown.
MATCH (subgraph:TLGraph:Subgraph {story: $story})
WHERE subgraph.kind = 'group' AND subgraph.pending IS NULL AND subgraph.nodes IS NOT NULL
MATCH (own:TLGraph {key: subgraph.nodes[0]})
CALL (own, subgraph) {
  MATCH (own)<-[:BELONGS_TO {subgraph: subgraph.key}]-(article)
  WITH article ORDER BY article.published, article.identity
  RETURN collect(article.id) AS ids, collect(toString(article.published)) AS days,
    collect(CASE article.identity WHEN own.central THEN article END)[0] AS central
}
RETURN own.id AS id, own.name AS name, ids, days,
  head([(central)-[:CONTAINS]->(top:Headline) | top.text] + coalesce(central.label, '')) AS headline,
  head([(own)-[:THREAD_OF {subgraph: subgraph.key}]->(parent) | parent.id]) AS parent
ORDER BY size(days) DESC, days[0], id
