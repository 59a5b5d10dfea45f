UNWIND $rows AS row
MATCH (item:TLGraph {key: row.key})<-[:CONTAINS]-(article:TLGraph)
CALL (item, row) {
  UNWIND CASE WHEN item:Sentence THEN row.around ELSE [] END AS key
  MATCH (near:TLGraph {key: key})
  WHERE near:Sentence
  WITH near.position - item.position AS step, near.text AS text ORDER BY step
  RETURN collect(CASE WHEN step < 0 THEN text END) AS before,
    collect(CASE WHEN step > 0 THEN text END) AS after
}
WITH item, article, before, after, coalesce(item.digest, item.text) AS content
RETURN item.key AS key, [label IN $labels WHERE label IN labels(item)][0] AS label,
  content, content AS original, before, after,
  article.published AS published, article.identity AS article, article.source AS source,
  CASE WHEN article.private_url THEN null ELSE article.url END AS url,
  CASE WHEN item:Sentence THEN article.title END AS title,
  item.path AS path, item.caption AS caption, item.credit AS credit,
  COLLECT {
    MATCH (item)-[names:NAMES {sure: true}]->(person:Person)
    WHERE NOT EXISTS { (made:TLGraph {key: names.subgraph}) WHERE made.pending IS NOT NULL }
    RETURN [person.name, person.aliases] ORDER BY person.name
  } AS names,
  // A guess is an ordinal day, and day 1 is 0001-01-01.
  head([(item)-[moved:MENTIONS {wording: 'relative'}]->(day) WHERE moved.guess IS NOT NULL |
    duration.inDays(date('0001-01-01'), day.date).days + 1 - moved.guess]) AS shift
