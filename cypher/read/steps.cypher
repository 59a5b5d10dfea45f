MATCH (step:TLGraph:Step {story: $story, timeline: $name})
RETURN step.number AS number, step.label AS label, step.undone AS undone
ORDER BY number
