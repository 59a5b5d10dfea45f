// The label alone finds it, whatever keys and indexes a later format has.
MATCH (format:TLGraphFormat)
RETURN max(format.version) AS version, min(format.upgrading_from) AS upgrading_from
