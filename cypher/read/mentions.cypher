MATCH (day:TLGraph:Date {story: $story})<-[mention:MENTIONS]-(sentence:TLGraph)
RETURN day.key AS key,
  collect([sentence.key, sentence.position, mention.wording, mention.guess]) AS mentions
