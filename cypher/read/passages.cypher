// For each day, the best of what someone said, and the best of what else names them.
// A sentence is of the one past day that it names, or else of its own. Those of the time come first.
MATCH (named:<label> {story: $story, name: $name})<-[edge:NAMES|QUOTES]-(item)<-[:CONTAINS]-(article)
WHERE named.pending IS NULL AND article.pending IS NULL
WITH item, article, 'QUOTES' IN collect(type(edge)) AS said
WITH *, [(item)-[:MENTIONS]->(day) WHERE day.date <= article.published | day.date] AS days,
  reduce(most = 0, n IN [(item)-[:REPORTS]->(event) | event.articles] | CASE WHEN n > most THEN n ELSE most END) AS reports
WITH *, CASE size(days) WHEN 1 THEN days[0] ELSE article.published END AS date
ORDER BY article.published, item.key
WITH date, said, item.text AS text, collect(item)[0] AS item, collect(article)[0] AS article,
  max(reports) AS reports
ORDER BY article.published > date + duration('P2D'), item:Headline, reports DESC, item.position, article.published, text
WITH date, said, collect({item: item, article: article})[..$most] AS best
UNWIND range(0, size(best) - 1) AS place
WITH date, said, place, best[place].item AS item, best[place].article AS article
RETURN date, said, item:Headline AS is_headline, item.text AS text, article.published AS published,
  article.source AS source, CASE WHEN article.private_url THEN null ELSE article.url END AS url
ORDER BY date, said, place
