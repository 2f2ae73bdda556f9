"""Regular expressions mean the same on every supported Python.

Before 3.11.5, as on Debian 12, `(?:...)*+` goes on from wherever its last, failed round stopped.
With an atomic group, as in `(?>...)*+`, it does not.
"""

import ast
import re

import pytest

TOKEN = re.compile(
    r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|(?P<opener>\((?:\?>)?)"
    r"|(?P<closer>\))(?P<possessive>(?:[*+?]|\{[\d,]+\})\+)?",
    re.S,
)


def misread(pattern):
    openers = []
    for token in TOKEN.finditer(pattern):
        if token["opener"]:
            openers.append(token["opener"])
        elif token["closer"]:
            opener = openers.pop() if openers else None
            if token["possessive"] and opener != "(?>":
                return True
    return False


def strings(node):
    """Each literal, with the pieces of an f-string joined."""
    match node:
        case ast.JoinedStr(pieces):
            yield "".join(each.value if isinstance(each, ast.Constant) else "0" for each in pieces)
        case ast.Constant(str(text)):
            yield text
        case ast.Constant(bytes(data)):
            yield data.decode("latin-1")
        case _:
            for child in ast.iter_child_nodes(node):
                yield from strings(child)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("'<<(?:[^>]|>(?!>)){0,9}+>>'", True),
        ("f'(a{b}c){{2,}}+'", True),
        ("b'(?>(?:a|bc)++)*+'", True),
        ("'(?>[()]|(?:a)+)*+'", False),
        (r"r'\(a\)++[)*+]'", False),
    ],
)
def test_a_group_that_old_pythons_misread_is_told_from_others(source, expected):
    assert list(map(misread, strings(ast.parse(source)))) == [expected]


def test_every_possessively_repeated_group_is_atomic(repository):
    sources = [path.read_text() for path in (repository / "pipeline").rglob("*.py")]
    trees = [ast.parse(source) for source in sources if re.search(r"[*+?}]\+", source)]
    assert len(trees) > 40
    assert [text for tree in trees for text in strings(tree) if misread(text)] == []
