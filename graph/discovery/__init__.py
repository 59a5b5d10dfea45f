"""Find the stories in a mixed archive and the threads in a story, and name them."""
