MATCH (format:TLGraphFormat)
SET format.upgrading_from = coalesce(format.upgrading_from, format.version), format.version = $version
WITH count(*) AS formats
RETURN COLLECT { MATCH (story:TLGraph:Story) RETURN story.name ORDER BY story.name } AS stories
