"""Runs every Python example in the README and the manual, and follows every link."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]
SLOW_PAGES = {"agents.md", "surveys.md"}
# A block marked ```python title="name.py" is saved under that name, for later blocks to load.
BLOCK = re.compile(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', re.MULTILINE | re.DOTALL)


def examples(page):
    blocks = BLOCK.findall(page.read_text(encoding="utf-8"))
    return [
        (name, code) for language, name, code in blocks if language in ("python", "pycon") or name
    ]


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.name, marks=[pytest.mark.slow] * (page.name in SLOW_PAGES))
        for page in filter(examples, PAGES)
    ],
)
def test_examples_run(page, tmp_path, monkeypatch):
    if page.name == "agents.md":
        pytest.importorskip("cardtable_agents")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "example"}
    for file, code in examples(page):
        if file:
            Path(file).write_text(code, encoding="utf-8")
        elif code.startswith(">>>"):
            test = doctest.DocTestParser().get_doctest(code, names, page.name, str(page), 0)
            flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
            assert not doctest.DocTestRunner(optionflags=flags).run(test, clear_globs=False).failed
            names = test.globs
        else:
            exec(compile(code, page.name, "exec"), names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = BLOCK.sub("", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
