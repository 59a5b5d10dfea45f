// Sentences, headlines and images go with their articles.
MATCH (node:TLGraph&(Article|Date|Subgraph|ImageFile|Timeline|Lexicon|Notes) {story: $story})
SET node.pending = $story
