// Of these items, those that may hold the words. An accent may hide one.
UNWIND $keys AS key
MATCH (item:TLGraph {key: key})
WITH key, coalesce(item.text, item.caption) AS text
WITH key, text, toLower(text) AS lower
WHERE all(word IN $words WHERE lower CONTAINS word) OR text IS NOT NFD NORMALIZED
RETURN collect([key, text]) AS texts
