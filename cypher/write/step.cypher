MERGE (step:TLGraph {key: $key})
SET step:Step, step += $step, step.story = $story
