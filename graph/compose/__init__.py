"""From a stored story to a timeline: pull subgraphs, score them, and choose what to show."""
