"""Imports run one way."""

import ast
from functools import cache
from graphlib import TopologicalSorter

import pytest
from support import ROOT


@cache
def imports():
    """For each module, the project's modules that it imports, anywhere in it."""
    files = {
        ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): file
        for folder in ("app", "loader", "graph", "text", "cypher")
        for file in (ROOT / folder).rglob("*.py")
    }
    modules = {name.removeprefix("app").lstrip("."): file for name, file in files.items()}

    def imported(node):
        if not (isinstance(node, ast.ImportFrom) and node.module.startswith("tlgraph")):
            return []
        package = node.module.removeprefix("tlgraph").lstrip(".")
        parts = (f"{package}.{name.name}".lstrip(".") for name in node.names)
        return [part if part in modules else package for part in parts]

    return {
        name: {one for node in ast.walk(ast.parse(file.read_text())) for one in imported(node)}
        for name, file in modules.items()
    }


def under(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


PLAIN = (
    "text",
    "graph.arrays",
    "graph.batches",
    "graph.model",
    "graph.statistics",
    "graph.ranking",
)


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("web", ("api", "output")),
        ("mcp", ("api", "output")),
        ("loader", ("graph", "text")),
        ("graph", ("text", "cypher")),
        ("graph.selection", PLAIN),
        ("graph.ranking", PLAIN),
        ("text", ()),
    ],
)
def test_a_layer_imports_only_what_lies_beneath_it(package, allowed):
    used = {one for name, found in imports().items() if under(name, package) for one in found}
    assert used and not {one for one in used if not under(one, package, *allowed)}


def test_the_api_imports_no_skin():
    used = {one for name, found in imports().items() if under(name, "api") for one in found}
    assert used and not {one for one in used if under(one, "web", "mcp", "cli", "facade")}


def test_there_is_no_import_circle():
    assert set(TopologicalSorter(imports()).static_order()) == set(imports())
