"""The two note types.

Anki stops updating a note whose type has gained, lost or reordered a field or a template. So the
ids and both lists are fixed for good, and end in spares, which their ids allow to be renamed.
Every card that is not a cloze has the same note type, so a card may change its `type` freely.
"""

from pathlib import Path
from string import Template
from typing import Any

from cardproof.export.web import FACE_SCRIPTS, FACE_STYLES, asset
from cardproof.export.web.language import catalogues_script
from cardproof.languages import ENGLISH

PLAIN_ID = 1_798_761_600_101
CLOZE_ID = 1_798_761_600_102

REVISED = 1_799_082_708
"""When the templates or styles last changed. Anki takes new ones only if this has grown."""

FIELDS = (
    "Question",
    "Answer",
    "Task",
    "Remarks",
    "Reverse question",
    "Reverse answer",
    "Reverse task",
    "More questions",
    "More answers",
    "ID",
    "GUID",
    "Spare 1",
    "Spare 2",  # Holds the note's language, with the words that its script may show.
    "Spare 3",  # Holds the note's receipt.
)

_OPEN_IN_THE_EDITOR = ("Question", "Answer", "ID")
_HIGHLIGHTED_CLOZES = 50
_HERE = Path(__file__).parent
_FIELD_DEFAULTS = {
    "font": "Liberation Sans",
    "size": 20,
    "rtl": False,
    "sticky": False,
    "media": [],
}
_TEMPLATE_DEFAULTS = {"bqfmt": "", "bafmt": "", "bfont": "", "bsize": 0, "did": None}
_MODEL_DEFAULTS = {
    "latexPre": (
        "\\documentclass[12pt]{article}\n\\special{papersize=3in,5in}\n"
        "\\usepackage[utf8]{inputenc}\n\\usepackage{amssymb,amsmath}\n\\pagestyle{empty}\n"
        "\\setlength{\\parindent}{0in}\n\\begin{document}\n"
    ),
    "latexPost": "\\end{document}",
    "latexsvg": False,
    "sortf": 0,
    "tags": [],
    "usn": -1,
    "vers": [],
}

NoteType = dict[str, Any]
"""As the JSON of a collection has it."""


def plain_model() -> NoteType:
    reverse = _template("Reverse", "{{Reverse question}}", "{{Reverse task}}", "{{Reverse answer}}")
    reverse["qfmt"] = "{{#Reverse question}}" + reverse["qfmt"] + "{{/Reverse question}}"
    templates = [
        _template(
            "Forward", "{{Question}}{{More questions}}", "{{Task}}", "{{Answer}}{{More answers}}"
        ),
        reverse,
        {"name": "Spare", "qfmt": "{{#Spare 1}}{{Spare 1}}{{/Spare 1}}", "afmt": "{{FrontSide}}"},
    ]
    # For old clients: which fields, by their places, must be filled for a template to give a card.
    required = [[0, "any", [0, 2, 7, 10, 12]], [1, "all", [4]], [2, "all", [11]]]
    return _model(PLAIN_ID, "cardproof", templates) | {"type": 0, "req": required}


def cloze_model() -> NoteType:
    prompt = "{{cloze:Question}}{{cloze:More questions}}"
    template = _template("Cloze", prompt, "{{Task}}", "", repeat_front=True)
    # Anki highlights no gap in a formula, but a class of the page gives the cloze number.
    current = ", ".join(f".card{n} .cp-c{n}" for n in range(1, _HIGHLIGHTED_CLOZES + 1))
    style = f"{current} {{ color: var(--cp-accent); }}\n"
    style += asset("occlusion.css", folder=_HERE)
    required = [[0, "any", [2, 10, 12]]]
    return _model(CLOZE_ID, "cardproof cloze", [template], style) | {"type": 1, "req": required}


MODELS = {PLAIN_ID: plain_model, CLOZE_ID: cloze_model}


def _template(
    name: str, prompt: str, task: str, answer: str, *, repeat_front: bool = False
) -> dict[str, Any]:
    english = {k: v for k, v in ENGLISH.under("script.").items() if ".page." not in k}
    # Inline, since Anki never updates a media file that a template names.
    script = (
        catalogues_script({"en": english})
        + asset(*FACE_SCRIPTS)
        + asset("ankidroid.js", "review.js", folder=_HERE)
    )
    front = Template(asset("front.html", folder=_HERE)).substitute(
        name=name, prompt=prompt, task=task, script=script
    )
    back = Template(asset("back.html", folder=_HERE)).substitute(
        name=name, front=front if repeat_front else "{{FrontSide}}", answer=answer
    )
    return {
        "name": name,
        "qfmt": front,
        "afmt": back,
        # The browser's columns show the first variant alone.
        "bqfmt": _first_field(prompt),
        "bafmt": _first_field(answer or prompt),
    }


def _first_field(fields: str) -> str:
    return fields[: fields.index("}}") + 2]


def _model(model_id: int, name: str, templates: list[dict[str, Any]], style: str = "") -> NoteType:
    fields = [
        {
            **_FIELD_DEFAULTS,
            "name": field,
            "ord": index,
            "id": model_id * 100 + index,
            "collapsed": field not in _OPEN_IN_THE_EDITOR,
            "excludeFromSearch": field in ("GUID", *FIELDS[-2:]),
        }
        for index, field in enumerate(FIELDS)
    ]
    return {
        **_MODEL_DEFAULTS,
        "id": str(model_id),
        "name": name,
        "mod": REVISED,
        "flds": fields,
        "tmpls": [
            {**_TEMPLATE_DEFAULTS, **template, "ord": index, "id": model_id * 100 + 50 + index}
            for index, template in enumerate(templates)
        ],
        "css": asset(*FACE_STYLES) + asset("anki.css", folder=_HERE) + style,
    }
