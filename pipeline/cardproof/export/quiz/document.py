"""Write the JSON quiz. `schema.py` describes every key."""

import json
from base64 import b64encode

from cardproof.export.conversion.formulas import as_reveal
from cardproof.export.conversion.gaps import numbered_blanks, outer_gaps
from cardproof.export.conversion.labels import boxed_instruction
from cardproof.export.conversion.matching import (
    arranged,
    key_table,
    lettered_rights,
    numbered_lefts,
)
from cardproof.export.conversion.numerals import written_number
from cardproof.export.conversion.spelling import short_spelling, typed_spelling
from cardproof.export.html_writer import HtmlWriter
from cardproof.export.job import Export, Job
from cardproof.export.pieces import piece
from cardproof.export.quiz import schema
from cardproof.export.quiz.formulas import formula_fields
from cardproof.export.quiz.numbers import exact_decimal, number_fields
from cardproof.export.speech import Utterance, utterances
from cardproof.languages import Catalogue
from cardproof.languages.signs import Signs
from cardproof.question import (
    Choose,
    Enter,
    EnterFormula,
    Gaps,
    Mask,
    Match,
    Mistake,
    Occlusion,
    Order,
    Part,
    Question,
    Reveal,
    Variant,
)
from cardproof.source.options import QuizOptions
from cardproof.text import Gap, Text, literal
from cardproof.text.html import Dialect, token_class
from cardproof.text.nodes import stacked
from cardproof.text.plain import to_plain


def export(job: Job[QuizOptions]) -> Export:
    writer = _QuizWriter(Dialect(token=token_class))
    questions = b",\n".join(piece(_line, question, writer) for question in job.questions)
    quiz: schema.Quiz = {
        "format": 1,
        "title": job.title,
        "seed": job.seed,
        "questions": [],
        "media": {},
    }
    for name, file in sorted(writer.media.items()):
        quiz["media"][name] = {"mime": file.mime, "base64": b64encode(file.read()).decode()}
    # One question a line: a diff stays readable, and `indent` would turn off the C encoder.
    start, _, end = _dump(quiz).encode().partition(b'"questions": []')
    content = b"".join([start, b'"questions": [\n', questions, b"\n]", end, b"\n"])
    return Export({f"{job.name}.quiz.json": content})


_dump = json.JSONEncoder(ensure_ascii=False, allow_nan=False).encode


def _line(question: Question, writer: "_QuizWriter") -> bytes:
    return _dump(writer.question(question)).encode()


def _number(key: Text, prompt: Text, signs: Signs) -> schema.ByValue:
    value = written_number(key, prompt, signs)
    return {} if value is None else {"number": exact_decimal(value)}


def _credit(credit: float) -> schema.Credit:
    return {"credit": credit} if credit else {}


def _spoken(utterance: Utterance | None) -> schema.QuizUtterance | None:
    return {"text": utterance.words, "language": utterance.language} if utterance else None


class _QuizWriter(HtmlWriter):
    """Turns questions into JSON values."""

    def optional(self, text: Text | None, *, inline: bool = False) -> str | None:
        return None if text is None else self.html(text, inline=inline)

    def question(self, question: Question) -> schema.QuizQuestion:
        topic = question.topic
        return {
            "bank": topic.bank,
            "id": question.id,
            "type": question.type,
            "status": question.status,
            "role": question.role,
            "topic": topic.title,
            "deck": topic.path,
            "language": {
                "question": topic.prompt_language,
                "answer": topic.answer_language,
                "words": topic.words.written_in,
            },
            "tags": question.tags,
            "priority": question.priority,
            "points": question.points,
            "translations": dict(question.translations),
            "variants": [self.variant(question, variant) for variant in question.variants],
        }

    def variant(self, question: Question, variant: Variant) -> schema.QuizVariant:
        parts = [self.part(part, variant.prompt, question) for part in variant.parts]
        fields: schema.QuizVariant = {
            "values": dict(variant.values),
            "question": self.prompt(variant.prompt),
            "parts": parts,
            "hints": [self.html(hint) for hint in variant.hints],
        }
        only = variant.parts[0].response if len(parts) == 1 else None
        if isinstance(only, Choose) and only.truth is not None:
            fields |= {"answer": only.truth, "reason": None}
        elif only and parts[0]["form"] == "choose":
            fields["choices"] = parts[0]["choices"]
        if variant.reverse:
            shown = only.answer if isinstance(only, Reveal) else variant.prompt
            fields["reverse"] = self.reveal(variant.reverse, shown, question.reverse_signs)
        if question.speech:
            asked, answer = utterances(question, variant)
            fields["speech"] = {"question": _spoken(asked), "answer": _spoken(answer)}
        extras: list[schema.QuizField] = []
        for remark in variant.remarks:
            if remark.role == "field":
                extras.append({"label": remark.label, "text": self.html(remark.text)})
            else:
                fields[remark.role] = self.html(remark.text)
        if extras:
            fields["fields"] = extras
        return fields

    def prompt(self, prompt: Text) -> str:
        blank = '<span class="gap" data-gap="{0}">({0})</span>'.format
        return self.html(prompt, numbered_blanks(prompt, blank) if prompt.gaps else None)

    def part(self, part: Part, prompt: Text, question: Question) -> schema.QuizPart:
        ask, signs = self.optional(part.ask), question.signs
        fields: schema.PartFields = {"name": part.name, "ask": ask, "points": part.points}
        match response := part.response:
            case Reveal(occlusion=Occlusion(masks=masks)):
                fields["ask"] = self.html(literal(question.words("occlusion.name")))
                recall = self.reveal(response, prompt, signs)
                hidden = list(map(self.mask, masks))
                return schema.MasksPart(**fields, form="reveal", **recall, masks=hidden)
            case Match():
                recall = self.reveal(Reveal(key_table(response)), prompt, signs)
                return self.matching(fields, arranged(response), recall)
            case Reveal():
                return {**fields, "form": "reveal", **self.reveal(response, prompt, signs)}
            case Choose():
                return {**fields, "form": "choose", **self.choose(response)}
            case Enter():
                return self.enter(fields, response, question.words)
            case EnterFormula():
                recall = self.reveal(as_reveal(response), prompt, signs)
                formula = formula_fields(response, question.words)
                return schema.FormulaPart(**fields, form="reveal", **recall, formula=formula)
            case Gaps():
                gaps = [self.gap(gap, prompt, signs) for gap in outer_gaps(prompt)]
                return {**fields, "form": "gaps", "answer": self.html(prompt), "gaps": gaps}
            case Order():
                steps = [self.html(step, inline=True) for step in response.steps]
                return {**fields, "form": "order", "steps": steps}

    def reveal(self, reveal: Reveal, prompt: Text, signs: Signs) -> schema.QuizRecall:
        spelling = typed_spelling(reveal)
        fields: schema.QuizRecall = {
            "answer": self.html(reveal.answer),
            "accept": spelling.accept,
            "case_matters": spelling.case_matters,
            "mistakes": [self.mistake(mistake) for mistake in reveal.mistakes],
        }
        if reveal.accept:
            return {**fields, "value": reveal.accept[0], **_number(reveal.answer, prompt, signs)}
        return fields

    def choose(self, choose: Choose) -> schema.ChoiceFields:
        fields: schema.ChoiceFields = {
            "many": choose.many,
            "shuffle": choose.shuffle,
            "choices": [
                {
                    "text": self.html(option.text, inline=True),
                    "correct": option.correct,
                    "why": self.optional(option.why),
                    **_credit(option.credit),
                }
                for option in choose.options
            ],
        }
        if choose.truth is not None:
            fields["value"] = choose.truth
        elif not choose.many:
            fields["value"] = to_plain(next(o.text for o in choose.options if o.correct))
        return fields

    def enter(self, part: schema.PartFields, enter: Enter, words: Catalogue) -> schema.EnterPart:
        return {
            **part,
            "form": "enter",
            **number_fields(enter.entries, enter.shape),
            "shape": enter.shape,
            "answer": self.html(enter.answer, inline=True),
            "unit": self.optional(enter.unit, inline=True),
            "instruction": boxed_instruction(enter, words),
            "complex": enter.is_complex,
            "ask_unit": {name: float(n) for name, n in asked.listed}
            if (asked := enter.asked_unit)
            else None,
            "mistakes": [self.mistake(mistake, enter.shape) for mistake in enter.mistakes],
        }

    def matching(
        self, part: schema.PartFields, match: Match, recall: schema.QuizRecall
    ) -> schema.MatchingPart:
        part["ask"] = self.html(stacked([*numbered_lefts(match), *lettered_rights(match)]))
        sides: schema.QuizMatching = {
            "left": [self.html(left, inline=True) for left in match.lefts],
            "right": [self.html(right, inline=True) for right in match.rights],
            "key": match.key,
        }
        return schema.MatchingPart(**part, form="reveal", **recall, matching=sides)

    def mask(self, mask: Mask) -> schema.QuizMask:
        spelling = short_spelling(mask.label or literal(""))
        return {
            "id": mask.id,
            "box": mask.box,
            "label": self.optional(mask.label, inline=True),
            "accept": spelling.accept,
            "case_matters": spelling.case_matters,
        }

    def mistake(self, mistake: Mistake, shape: tuple[int, ...] = ()) -> schema.QuizMistake:
        text, why = self.html(mistake.text, inline=True), self.optional(mistake.why)
        if not mistake.entries:
            return {"text": text, "why": why, **_credit(mistake.credit)}
        return schema.NumberMistake(
            text=text, why=why, **_credit(mistake.credit), **number_fields(mistake.entries, shape)
        )

    def gap(self, gap: Gap, prompt: Text, signs: Signs) -> schema.QuizGap:
        spelling = short_spelling(gap.answer)
        return {
            "clozes": gap.numbers,
            "in_maths": gap.in_maths,
            "answer": self.html(gap.answer, inline=True),
            "hint": self.optional(gap.hint, inline=True),
            "accept": spelling.accept,
            "case_matters": spelling.case_matters,
            **_number(gap.answer, prompt, signs),
        }
