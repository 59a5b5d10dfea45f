MATCH (timeline:TLGraph:Timeline {story: $story})
RETURN timeline.key AS key, timeline.document AS document
