// What the story knows of each of these sentences and headlines: its days, and its figures.
UNWIND $keys AS key
MATCH (item:TLGraph {key: key})
RETURN key, [(item)-[:MENTIONS]->(day) | day.date] AS named,
  [(item)-[:REPORTS]->(event) WHERE event.pending IS NULL | [event.date, event.precision]] AS reported,
  COLLECT {
    MATCH (item)-[recalls:RECALLS]->(event)<-[:REPORTS]-(report:Sentence)<-[:CONTAINS]-(article)
    WHERE event.pending IS NULL AND recalls.weight >= $alike AND report <> item
    RETURN [event.date, report.key]
    ORDER BY recalls.weight DESC, article.published, report.position, report.text LIMIT 1
  } AS recalled,
  COLLECT {
    MATCH (item)-[:STATES]->(figure)-[:OF]->(quantity) WHERE figure.pending IS NULL
    RETURN figure {
      .value, day: figure.date, quantity: quantity.name,
      conflicts: [(figure)-[:CONFLICTS_WITH]-(other)<-[:STATES {position: 0}]-(sentence) | [other.text, sentence.key]],
      earlier: COLLECT {
        MATCH (quantity)<-[:OF]-(other)<-[:STATES {position: 0}]-(sentence) WHERE other.date < figure.date
        RETURN [other.date, other.value, other.text, sentence.key] ORDER BY other.date, other.value
      }
    }
  } AS figures
