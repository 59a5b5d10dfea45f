// Readers without the lock compare this before and after they read.
MATCH (story:TLGraph {key: $key})
SET story.changes = coalesce(story.changes, 0) + 1
