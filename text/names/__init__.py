"""The people and organisations that one article names, their roles, and whose words it gives."""

from tlgraph.text.names.article import (
    HEADLINE,
    ArticleNames,
    NameKind,
    read_names,
)
from tlgraph.text.names.named import Named, with_full_name

__all__ = [
    "HEADLINE",
    "ArticleNames",
    "NameKind",
    "Named",
    "read_names",
    "with_full_name",
]
