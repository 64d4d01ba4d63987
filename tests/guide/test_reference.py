"""The reference pages explain all that the core offers, and show each word of the vocabulary."""

import inspect
import re
from pathlib import Path

import attrs
import pytest

import cardtable
from cardtable import Board, Card, Rule, hookspecs
from cardtable.loading import plugins

DOCS = Path(__file__).parents[2] / "docs"


def pages(*names):
    return "\n".join((DOCS / f"{name}.md").read_text(encoding="utf-8") for name in names)


TEXT = pages("reference", "seats", "api", "stability")
EXPORTS = {name: getattr(cardtable, name) for name in cardtable.__all__}
RECORDS = [name for name, value in EXPORTS.items() if isinstance(value, type) and attrs.has(value)]
OBJECTS = "Board Card Draft Event Game Layout Move Pile Position Rule Section Table View".split()
FUNCTIONS = [name for name, value in EXPORTS.items() if inspect.isfunction(inspect.unwrap(value))]


def code_words(text):
    return set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", text))))


def entry(name, text=TEXT):
    """The section headed by a name, or else the rows whose first cell has it."""
    if section := re.search(rf"^### `{name}`\n(.*?)(?=^#|\Z)", text, re.MULTILINE | re.DOTALL):
        return section[0]
    return "\n".join(re.findall(rf"^\| [^|\n]*`{name}[`(].*", text, re.MULTILINE))


def public_members(name):
    game = cardtable.load_game("klondike")
    instances = {"Game": game, "Layout": game.layout, "Table": cardtable.Table(game.deal(1))}
    instances["Card"] = Card("AS")
    members = {member for member in dir(instances.get(name, EXPORTS[name])) if member[0] != "_"}
    for base in (Board, int, tuple):
        if issubclass(EXPORTS[name], base) and EXPORTS[name] is not base:
            members -= set(dir(base))
    return members


def test_every_name_has_an_entry():
    in_prose = {"Declarations", "hookimpl"} & code_words(TEXT)
    assert [name for name in EXPORTS if not entry(name) and name not in in_prose] == []


def test_every_word_of_the_vocabulary_is_in_an_example():
    vocabulary = [name for name in EXPORTS if entry(name, pages("reference", "seats"))]
    blocks = re.findall(r"^```py.*?^```", pages("reference", "seats", "tutorial"), re.M | re.S)
    code = re.sub(r'^from .*|"""[^"]*"""|"[^"\n]*"', "", "\n".join(blocks), flags=re.MULTILINE)
    assert len(vocabulary) > 100
    assert set(vocabulary) - set(re.findall(r"\w+", code)) == set()


def test_every_hook_and_setting_has_an_entry():
    hooks = [name for name in vars(hookspecs) if name.startswith("cardtable_")]
    assert [name for name in (*hooks, *plugins._SETTINGS) if not entry(name)] == []


@pytest.mark.parametrize("name", RECORDS)
def test_every_field_is_in_its_entry(name):
    fields = {field.name for field in attrs.fields(EXPORTS[name]) if field.init}
    if issubclass(EXPORTS[name], Rule) and name != "Rule":
        fields -= {*attrs.fields_dict(Rule), "then", "wording"}
    assert fields - code_words(entry(name)) == set()


@pytest.mark.parametrize("name", OBJECTS)
def test_every_member_is_in_its_entry(name):
    assert public_members(name) - code_words(entry(name)) == set()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_is_shown_with_its_own_arguments(name):
    shown = re.search(rf"`{name}\(([^`]*)\)`", entry(name))[1]
    arguments = re.findall(r"(?:^|, )\**(\w+)", shown)
    assert arguments == list(inspect.signature(EXPORTS[name]).parameters)
