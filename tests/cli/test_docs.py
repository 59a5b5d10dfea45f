"""The manual names every command and option, and its links and Python examples work."""

import re
import shutil

import pytest
import typer.main
from support import ROOT, SAMPLE

from tlgraph.cli import app
from tlgraph.graph.model.options import DATE_RANKERS, SUMMARIZERS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
COMMANDS = typer.main.get_command(app).commands


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_and_option_is_documented(name):
    assert f"| `{name}" in (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    for parameter in COMMANDS[name].params:
        flags = [flag for flag in (*parameter.opts, *parameter.secondary_opts) if flag[0] == "-"]
        assert not flags or any(re.search(rf"{flag}(?![\w-])", MANUAL) for flag in flags), flags


def test_every_system_is_documented():
    assert [name for name in (*DATE_RANKERS, *SUMMARIZERS) if f"`{name}`" not in MANUAL] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            slugs = [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
            assert anchor in slugs, anchor


def test_the_python_example_runs(graph, story, tmp_path, monkeypatch, capsys):
    (example,) = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL
    )
    shutil.copytree(SAMPLE, tmp_path / "corpus" / story)
    monkeypatch.chdir(tmp_path)
    exec(example.replace("egypt", story), {})
    assert "Chosen" in capsys.readouterr().out
    assert "19 March" in (tmp_path / "early.html").read_text(encoding="utf-8")
