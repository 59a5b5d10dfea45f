UNWIND $rows AS row
MATCH (node:TLGraph {key: row.key})
SET node += row
