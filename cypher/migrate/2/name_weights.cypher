// The weights that already had names keep the values that Cypher showed.
MATCH (day:TLGraph:Date {story: $story})
CALL (day) {
  MATCH (day)-[reference:REFERS_TO]->()
  WITH reference, reference.signals AS old
  WHERE old IS NOT NULL
  SET reference += {
    explicit: toInteger(old[3]), first: toInteger(old[4]),
    lead: toInteger(old[5]), keyword: toInteger(old[6]),
    keyword_lead: toInteger(old[7]), keyword_explicit: toInteger(old[8]),
    on_topic: old[9], keyword_article_lead: toInteger(old[10]),
    articles: toInteger(old[11]), keyword_articles: toInteger(old[12]),
    shared: toInteger(old[13]), diluted: old[14],
    event: toInteger(old[15]), keyword_event: toInteger(old[16]),
    event_lead: toInteger(old[17]),
    signals: null
  }
}
WITH day, day.signals AS old
WHERE old IS NOT NULL
SET day += {
  sentences: toInteger(old[1]), longest_article: toInteger(old[2]),
  headlines: toInteger(old[3]), pictures: toInteger(old[4]),
  on_topic: old[5], keyword_leads: toInteger(old[6]),
  best_relevance: old[7], spread: old[8],
  signals: null
}
