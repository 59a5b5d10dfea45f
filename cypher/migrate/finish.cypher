MATCH (format:TLGraphFormat)
REMOVE format.upgrading_from
