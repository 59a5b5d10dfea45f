MERGE (changes:TLGraph {key: $key})
SET changes:Changes, changes.story = $story, changes.found = $found
