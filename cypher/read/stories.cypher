// An empty name asks for every story.
MATCH (story:TLGraph:Story)
WHERE $name IN ['', story.name] AND story.pending IS NULL
RETURN story.name AS name, story.articles AS articles, story.sentences AS sentences,
  story.headlines AS headlines, story.images AS images,
  story.first_day AS first_day, story.last_day AS last_day,
  CASE story.keywords WHEN [] THEN story.textrank ELSE story.keywords END AS keywords,
  COLLECT {
    MATCH (story)-[:HAS_TIMELINE]->(timeline:TLGraph)
    RETURN timeline.name ORDER BY timeline.name
  } AS timelines,
  story.sample AS sample, story.languages AS languages,
  coalesce(story.is_mixed, false) AS is_mixed
ORDER BY name
