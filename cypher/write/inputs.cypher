MERGE (inputs:TLGraph {key: $key})
SET inputs:Inputs, inputs.story = $story, inputs.list = $list
