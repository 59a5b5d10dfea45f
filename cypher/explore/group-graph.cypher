// To draw: the biggest discovered stories, with their threads and the links between them.
// tlgraph query group-graph --param story=egypt
// :param {story: 'egypt', limit: null}
MATCH (own:TLGraph:Group {story: $story})
WHERE own.pending IS NULL AND NOT EXISTS { (own)-[:THREAD_OF]->() }
WITH own ORDER BY own.articles DESC, own.id
WITH collect(own) AS every
WITH every, every[..toInteger(coalesce($limit, 25))] AS drawn
UNWIND drawn AS own
RETURN own, [(own)<-[of:THREAD_OF]-(thread) WHERE thread.pending IS NULL | [thread, of]] AS threads,
  COLLECT {
    MATCH (own)-[link:RELATED_TO]-(other) WHERE other IN drawn
    RETURN link ORDER BY link.weight DESC LIMIT 2
  } AS links, size(drawn) + ' of ' + size(every) + ' stories' AS shown
