MERGE (story:TLGraph {key: $keys.story})
SET story:Story, story += $state, story.story = $story, story.name = $story,
  story.pending = CASE WHEN $scratch THEN $story END
MERGE (lexicon:TLGraph {key: $keys.lexicon})
SET lexicon:Lexicon, lexicon = {key: $keys.lexicon, story: $story}, lexicon += $lexicon
MERGE (notes:TLGraph {key: $keys.notes})
ON CREATE SET notes:Notes, notes.story = $story, notes.scored = []
