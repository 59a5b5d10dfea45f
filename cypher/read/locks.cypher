SHOW TRANSACTIONS YIELD metaData
WHERE metaData.tlgraph_lock IS NOT NULL
RETURN metaData.tlgraph_lock AS story
