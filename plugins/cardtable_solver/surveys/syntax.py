"""A module's syntax tree as a flat list, which is the same under every Python that can parse it."""

import ast
from collections.abc import Callable, Iterable, Iterator

Fields = Callable[[ast.AST], Iterable[tuple[str, object]]]

# The fields that hold a name, a number or a constant in Python 3.11's grammar.
_PLAIN_FIELDS = {
    "alias": "name asname",
    "AnnAssign": "simple",
    "arg": "arg",
    "AsyncFunctionDef": "name",
    "Attribute": "attr",
    "ClassDef": "name",
    "comprehension": "is_async",
    "Constant": "value kind",
    "ExceptHandler": "name",
    "FormattedValue": "conversion",
    "FunctionDef": "name",
    "Global": "names",
    "ImportFrom": "module level",
    "keyword": "arg",
    "MatchAs": "name",
    "MatchClass": "kwd_attrs",
    "MatchMapping": "rest",
    "MatchSingleton": "value",
    "MatchStar": "name",
    "Name": "id",
    "Nonlocal": "names",
}


def flatten(tree: ast.AST, fields: Fields) -> Iterator[object]:
    """What the code says, less its layout, comments and docstrings."""
    waiting: list[object] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.Expr(value=ast.Constant()):
                pass
            case ast.AST():
                yield type(node).__name__
                waiting += [value for _, value in fields(node) if value not in (None, [])]
            case list():
                yield "end"
                waiting += ["start", *node]
            case _:
                yield node


def portable_fields(node: ast.AST) -> Iterator[tuple[str, object]]:
    """A node's fields as Python 3.11 has them. A later field counts only if it holds code."""
    plain = _PLAIN_FIELDS.get(type(node).__name__, "").split()
    for name, value in ast.iter_fields(node):
        if isinstance(node, ast.JoinedStr) and name == "values":
            # Python 3.12 pads some f-strings with empty pieces.
            yield name, [piece for piece in value if getattr(piece, "value", None) != ""]
        elif name in plain or isinstance(value, ast.AST | list):
            yield name, value
