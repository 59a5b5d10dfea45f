// To draw: a timeline's first entries in order. Double-click one for its items and the next.
// tlgraph query timeline-entries --param story=egypt --param name=main
// :param {story: 'egypt', name: 'main', limit: 20}
MATCH (timeline:TLGraph:Timeline {story: $story, name: coalesce($name, 'main')}),
  (timeline)-[has:HAS_ENTRY]->(entry:TLGraph)
WHERE timeline.pending IS NULL
RETURN timeline, has, entry, [(entry)<-[next:NEXT]-() | next] AS previous
ORDER BY entry.date
LIMIT toInteger(coalesce($limit, 20))
