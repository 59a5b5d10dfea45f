// Sentences, headlines and images go with their articles.
MATCH (node:TLGraph&(Article|Date|Subgraph|ImageFile|Lexicon|Notes|Timeline|Entry|LeftOut|Excerpt))
WHERE node.story = $story
SET node.pending = $story
