MATCH (day:TLGraph:Date {story: $story})<-[:PUBLISHED_ON]-(article:TLGraph)
RETURN collect([
  article.key, article.identity, article.content, article.fingerprint,
  day.key - $first_date_key, article.has_text, article.record, article.pictures
]) AS versions
