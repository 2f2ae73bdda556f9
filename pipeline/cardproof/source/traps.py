"""The ways in which YAML misreads what people type, and what to tell them."""

import re
from typing import Any

import yaml

from cardproof.diagnostics import Fault

MAX_DEPTH = 40
PATCH = "!unparsable"
_QUOTE = "Put the text in single quotes, or on the next line under `|`."

CUT_SHORT = Fault(
    "YAML takes ` #` for a comment, so the rest of this text would be lost",
    f"{_QUOTE} A comment takes two spaces before its `#` and one after.",
)
TOO_DEEP = Fault(f"nesting is over the limit of {MAX_DEPTH} levels")
SECOND_DOCUMENT = Fault(
    "`---` starts a second YAML document here",
    "Remove the line, or move what follows to a file of its own.",
)


def starts_with(sign: str) -> Fault:
    return Fault(f"YAML gives a meaning of its own to `{sign}` at the start of a value", _QUOTE)


def duplicate(key: str, in_list: bool) -> Fault:
    starts_item = " If a new card or item starts here, add its `- `." * in_list
    return Fault(f"duplicate key `{key}`", f"Merge the two, or remove one.{starts_item}")


_COMMENT = re.compile(r"#(?<=[ \t]#)(.*)")
_NOT_PROSE = re.compile(r"[\s-]*(id|bank|type|priority|points|seed|variants|reverse|typed):", re.I)
_UNFINISHED = re.compile(
    r"\b(the|an?|of|is|by|with|to|in|and|or|use[sd]?|symbol|sign|press|dial|called)$", re.I
)
_SENTENCE_GOES_ON = re.compile(r"\s+(\d|(of|is|are|and|then|means)\b)|.*\?\s*$")
_CUT_LINE = re.compile(
    r"^( *+(?>- ++)*+)\w++: .*[^\s:](?=\n(?P<indent> ++)#(?![-#]|\w+:)\S)", re.MULTILINE
)


def cut_prose(text: str) -> set[int]:
    """Where a `#` that looks like part of a sentence would end a value."""
    cuts, starts_a_line = set(), False
    for found in _COMMENT.finditer(text):
        start = text.rfind("\n", 0, found.start()) + 1
        line = text[start : found.start()]
        if not (before := line.rstrip(" \t")):
            starts_a_line |= bool(found[1][:1].strip())
        elif _is_prose(before, line[len(before) :], found[1]):
            cuts.add(start + len(before))
    if starts_a_line:
        cuts |= {cut.end() for cut in _CUT_LINE.finditer(text) if len(cut["indent"]) > len(cut[1])}
    return cuts


def _is_prose(text: str, gap: str, rest: str) -> bool:
    if _NOT_PROSE.match(text):
        return False
    if rest[:1].strip():
        return True
    return gap == " " and bool(
        _UNFINISHED.search(text[-10:]) or _SENTENCE_GOES_ON.match(rest) or text.count("$") % 2
    )


_LONGEST_FORMULA = 2000
_ESCAPE = re.compile(
    r"""\\(?: \\\\\\ | \\(?![ ]) | ["/\n] | (?<=[ ][ ]\\)[ ] | [nt](?![a-z])
            | x[0-9A-Fa-f]{2} | u[0-9A-Fa-f]{4} | U[0-9A-Fa-f]{8}
            | (?P<eaten>[A-Za-z]+|.) )""",
    re.VERBOSE,
)


def eaten_backslash(quoted: str) -> Fault | None:
    r"""In double quotes `\beta` becomes a backspace and `eta`. Escapes that are meant pass."""
    for found in _ESCAPE.finditer(quoted):
        if found["eaten"] and not _starts_a_line(found):
            return _backslash(found[0])
    return None


def _starts_a_line(escape: re.Match[str]) -> bool:
    r"""As in `\nfor`, which is no command, and stands in no formula and no path."""
    from cardproof.text.maths.commands import KNOWN

    if not escape[0].startswith("\\n") or escape[0] in KNOWN:
        return False
    before = escape.string[max(0, escape.start() - _LONGEST_FORMULA) : escape.start()]
    in_maths = len(re.findall(r"(?<!\\)\$\$?", before)) % 2
    has_argument = escape.string.startswith("{", escape.end())
    return not (in_maths or has_argument or re.search(r"\b[C-Z]:$", before[-3:]))


_INVISIBLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x84\x86-\x9f\ufdd0-\ufdef\ufffe\uffff]")


def invisible(text: str) -> tuple[int, int, Fault] | None:
    """The line and column of the first character that no output can hold."""
    if not (found := _INVISIBLE.search(text)):
        return None
    before = text[: found.start()]
    fault = Fault(f"the invisible character U+{ord(found[0]):04X} is not allowed", "Delete it.")
    return before.count("\n"), len(before.rpartition("\n")[2]), fault


def _backslash(command: str) -> Fault:
    return Fault(
        f"in double quotes, YAML takes the backslash of `{command}` for an escape",
        "Use single quotes or none, or put the text on the next line under `|`.",
    )


_SWALLOWED = re.compile(
    r"""^\ *+(?: (?P<fence>```|~~~) | (?P<item>-\ +)? (?P<key>
        id|question|answer|hints|notes|tags|source|solution|reason|why|correct|choices
    ):(?!\S) )""",
    re.MULTILINE | re.VERBOSE,
)


def swallowed(block: str) -> tuple[int, Fault, bool] | None:
    """The first line of a `|` block that looks like a key, and whether it starts a whole card."""
    in_code = False
    for found in _SWALLOWED.finditer(block):
        in_code ^= bool(found["fence"])
        if found["key"] and not in_code:
            message = f"`{found['key']}:` is indented so far that it is part of the text above it"
            remedy = "Line it up with the other keys. If it is text, make it **bold** or code."
            is_card = bool(found["item"]) and found["key"] in ("id", "question")
            return block.count("\n", 0, found.start()), Fault(message, remedy), is_card
    return None


# YAML reads on past these, and stumbles only some lines later.
_PASTED = (
    (
        re.compile(r"^ *(?:(?:- )?\w+:\xa0|(?:- ?)?\xa0[\xa0 -]*\w+:)", re.MULTILINE),
        Fault("this line has no-break spaces where YAML needs ordinary ones", "Retype them."),
    ),
    (
        re.compile(r"^```", re.MULTILINE),
        Fault("a Markdown code fence is not part of the YAML", "Delete this line."),
    ),
)
_ENTRY = re.compile(r" *(?:(?:- +)*[\w-]+: +|- +)(?=\S)")
_UNCLOSED = "unclosed quote"
_OPEN_QUOTE = Fault(
    "the quote that opens here is not closed",
    "Add the matching quote, or put the text on the next line under `|`.",
)
_KEY_OR_ITEM = re.compile(r"^( *+)(?:(?P<card>- +\{?(?:id|question): )|- |[\w-]+:\s)", re.MULTILINE)
_VALUE_ENDS = re.compile(r"[ \t]*(?:[,}\]]|(?<=\s)#|$)", re.MULTILINE)


def refuse_runaway(text: str, opened: Any, end: int) -> None:
    """YAML ends an unclosed quote at the next quote, which may lie in a sound card further down."""
    overrun = _overrun(text, opened.index, end)
    if any(line["card"] for line in overrun) or (overrun and not _VALUE_ENDS.match(text, end)):
        raise yaml.MarkedYAMLError(problem=_UNCLOSED, problem_mark=opened)


def _overrun(text: str, start: int, end: int) -> list[re.Match[str]]:
    """The lines within a quoted value that are indented like the keys and items around it."""
    head = text[text.rfind("\n", 0, start) + 1 : start]
    indent = len(head) - len(head.lstrip(" -"))
    return [line for line in _KEY_OR_ITEM.finditer(text, start, end) if len(line[1]) <= indent]


def explain(error: yaml.YAMLError, text: str) -> tuple[int, int, Fault, str]:
    """A syntax error's line, column and cause, and the text with its value patched over, if any."""
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return *(invisible(text) or (0, 0, Fault(f"YAML cannot read this: {error}"))), ""
    lines = [*text.split("\n"), ""]
    mark, opened, problem = error.problem_mark, error.context_mark, str(error.problem)
    if opened and re.search("quoted scalar|flow|simple key", error.context or ""):
        is_escape = "escape" in problem
        if "end of stream" in problem or (is_escape and _overrun(text, opened.index, mark.index)):
            is_escape, problem = False, _UNCLOSED
        mark = mark if is_escape else opened
    number = min(text.count("\n", 0, mark.index), len(lines) - 1)
    so_far = "\n".join(lines[: number + 1])
    for pattern, fault in _PASTED:
        if found := pattern.search(so_far):
            return so_far.count("\n", 0, found.start()), 0, fault, ""
    line = lines[number]
    entry = _ENTRY.match(line)
    if entry and mark.column >= entry.end():
        fault = _in_value(line[entry.end() :], line[mark.column :], problem)
        return number, mark.column, fault, _patched(lines, number, entry.end())
    return number, mark.column, _OPEN_QUOTE if problem == _UNCLOSED else _in_layout(line), ""


def _patched(lines: list[str], number: int, column: int) -> str:
    """Replace a value, and the lines that continue it, keeping every line's number."""
    head = lines[number][:column]
    indent = len(head) - len(head.lstrip(" -")) if ":" in head else column - 2
    lines[number] = f"{head}{PATCH} x"
    for later in range(number + 1, len(lines)):
        if lines[later][: indent + 1].strip():
            break
        lines[later] = ""
    return "\n".join(lines)


def _in_value(value: str, rest: str, problem: str) -> Fault:
    first = value[0]
    if "depth" in problem:
        return TOO_DEEP
    if problem == _UNCLOSED:
        return _OPEN_QUOTE
    if first == '"' and (fault := eaten_backslash(value)):
        return fault
    if first in "'\"":
        return Fault(
            f"a value that starts with {first} must end at the matching quote",
            "Put the text on the next line under `|`, where quotes are ordinary characters.",
        )
    if first in "[{":
        return Fault(
            f"YAML reads a value that starts with `{first}` as a collection, and cannot parse this",
            "Put it on the next line, under `>-`.",
        )
    if first in "*!&>|`@%,]}?-" and (first not in "-?" or not value[1:2].strip()):
        return starts_with(first)
    if rest.startswith(":"):
        return Fault("YAML takes `: ` inside a value for the start of a new key", _QUOTE)
    return Fault(f"YAML cannot read this value: {problem}", _QUOTE)


def _in_layout(line: str) -> Fault:
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent or re.match(r"\s*-\t", line):
        return Fault("this line is indented with a tab, which YAML forbids", "Use spaces.")
    if re.search("[\x85\u2028\u2029]", line):
        return Fault(
            "this line holds an invisible line separator", "Delete it, or retype the line."
        )
    if re.match(r"[\s-]*\w+:\S", line):
        return Fault("YAML needs a space after the colon of a key", "Write `key: value`.")
    if re.match(r" *(?:[–—•*] *|-)\w+: ", line):
        return Fault("an item of a list starts with a plain hyphen and a space", "Write `- `.")
    return Fault(
        "this line does not line up with those above it, or lacks its key",
        "Line up the keys of a card, each with a `:`. Put text of several lines under `|`.",
    )
