// One timeline's history, or every timeline's when $name is null.
MATCH (step:TLGraph:Step {story: $story})
WHERE step.timeline = coalesce($name, step.timeline)
DELETE step
