UNWIND $keys AS key
MATCH (item:TLGraph {key: key})<-[:CONTAINS]-(article:TLGraph)
RETURN key, coalesce(item.digest, item.text) AS content, coalesce(item.text, item.caption, '') AS text,
  article.source AS source, CASE WHEN article.private_url THEN null ELSE article.url END AS url
