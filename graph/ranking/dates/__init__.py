"""Date rankers. Each gives every day of a task's graph a score, where higher is better."""
