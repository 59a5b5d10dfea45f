"""An editor's changes to saved timelines."""
