"""A definition as a question about its term: what to offer beside it, and what to hide."""

import re
from collections.abc import Iterable

from cardproof.export.asking.neighbours import Candidate, Neighbours, wording
from cardproof.question import Question, Reveal, Topic, Variant
from cardproof.text import Text
from cardproof.text.nodes import Element, Embed, Formula, Node
from cardproof.text.plain import to_plain

_MASK = "_____"
_NAME = re.compile(r"(?:(?<=\\text\{)|(?<=\\mathrm\{)|(?<=\\operatorname\{))[^{}]+(?=\})")
_WITH_ACRONYM = re.compile(r"(.+) \(([A-Z]{2,})\)")
_UNSPACED_SCRIPTS = "\N{CJK RADICAL REPEAT}"


class Term:
    """One variant of a definition card."""

    def __init__(self, question: Question, variant: Variant, definition: Reveal) -> None:
        self.owner = question.topic.bank, question.id
        self._variant, self.definition = variant, definition
        self._names = _names(question.topic, variant, definition)

    @property
    def reverse(self) -> Reveal | None:
        """The term, if it may be asked for. A formula cannot be blanked out of another one."""
        term = self._variant.prompt
        if term.has_maths and _compact(term) in _compact(self.definition.answer):
            return None
        return self._variant.reverse

    @property
    def offer(self) -> Candidate:
        """A card with no reverse is asked from its term, so what it offers is its definition."""
        variant, definition = self._variant, self.definition
        accepted = (variant.reverse or definition).accept
        marks = {wording(variant.prompt), wording(definition.answer)}
        marks |= {("".join(spelling.casefold().split()),) for spelling in accepted}
        text = variant.prompt if variant.reverse else self.hidden_in(definition.answer)
        return Candidate(text, frozenset(marks))

    def distractors(self, others: Neighbours) -> list[Text]:
        return others.distractors(self.owner, self.offer)

    def hidden_in(self, text: Text) -> Text:
        """With the term blanked out, since a definition or a hint may well mention it."""
        return text._replace(nodes=tuple(map(self._masked, text.nodes)))

    def _masked(self, node: Node) -> Node:
        if isinstance(node, str):
            # Compiling a pattern for every card would cost more than all the rest of its export.
            flat = " ".join(node.lower().split())
            for name in self._names:
                if name in flat:
                    node = re.sub(_whole(name), _MASK, node, flags=re.IGNORECASE)
        elif isinstance(node, Formula):
            return node._replace(latex=_NAME.sub(self._masked_in_maths, node.latex))
        elif isinstance(node, Element):
            return node._replace(children=tuple(map(self._masked, node.children)))
        elif isinstance(node, Embed):
            return node._replace(alt=self.hidden_in(node.alt))
        return node

    def _masked_in_maths(self, word: re.Match[str]) -> str:
        return "?" if word[0].strip().lower() in self._names else word[0]


def term_of(question: Question, variant: Variant) -> Term | None:
    definition = variant.parts[0].response
    if question.role == "term" and isinstance(definition, Reveal):
        return Term(question, variant, definition)
    return None


def term_neighbours(questions: Iterable[Question]) -> Neighbours:
    return Neighbours(
        ((question.topic, question.variants[0].reverse is None), term.owner, term.offer)
        for question in questions
        if (term := term_of(question, question.variants[0]))
    )


def _names(topic: Topic, variant: Variant, definition: Reveal) -> list[str]:
    """What the term is called, in lower case and longest first."""
    names = [to_plain(variant.prompt), *(variant.reverse.accept if variant.reverse else ())]
    if both := _WITH_ACRONYM.fullmatch(names[0]):
        names += both.groups()
    # A word that is the same in two languages would leave nothing to read: `Arm` is `the arm`.
    meaning = to_plain(definition.answer).lower()
    kept = ["", meaning]
    if topic.prompt_language != topic.answer_language:
        kept += re.findall(r"\w+", meaning)[:2]
    phrases = {" ".join(name.lower().split()) for name in names}.difference(kept)
    return sorted(phrases, key=lambda phrase: (-len(phrase), phrase))


def _compact(text: Text) -> str:
    return to_plain(text).replace(" ", "")


def _whole(phrase: str) -> str:
    """A pattern for the phrase or its plural, but not for a piece of a longer word."""
    spaced = r"\s+".join(map(re.escape, phrase.split()))
    return spaced if phrase >= _UNSPACED_SCRIPTS else rf"(?<!\w){spaced}(?=(e?s)?(?!\w))"
