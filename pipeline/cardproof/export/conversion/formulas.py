"""Formula answers, for an output that cannot grade them."""

from collections.abc import Sequence
from functools import reduce

from cardproof import grading
from cardproof.export.conversion.labels import filled, in_a_row
from cardproof.export.conversion.numbers import with_unit
from cardproof.languages import Catalogue, Phrase, phrase
from cardproof.outputs import Capabilities
from cardproof.printed import Maths
from cardproof.question import Enter, EnterFormula, Part, Question, Reveal, Sample
from cardproof.text import Text, literal
from cardproof.text.nodes import stacked

SELF_MARKED = "formulas that the script cannot grade are marked by the student"


def is_self_marked(question: Question) -> bool:
    for index, part in enumerate(question.variants[0].parts):
        if type(part.response) is EnterFormula:
            responses = (variant.parts[index].response for variant in question.variants)
            if any(type(each) is EnterFormula and not each.formula.test for each in responses):
                return True
    return False


def as_reveal(response: EnterFormula) -> Reveal:
    return Reveal(with_unit(response.answer, response), response.mistakes)


def as_open(part: Part, response: EnterFormula, words: Catalogue) -> Part:
    """The question must still say what form is wanted."""
    wanted = words.sentences(response.instruction)
    said = [part.ask, literal(wanted) if wanted else None]
    ask = stacked(filter(None, said)) if any(said) else None
    return part._replace(response=as_reveal(response), ask=ask)


def as_values(part: Part, response: EnterFormula, can: Capabilities, words: Catalogue) -> Part:
    """Asks for the values at the key's samples, of which there must be some."""
    formula = response.formula
    # Where several boxes only compare text, one box that compares numbers is fairer.
    has_several = not formula.shape and (can.mixed_boxes or formula.logic)
    samples = formula.samples if has_several else formula.samples[:1]
    entries = tuple(entry for sample in samples for entry in sample.entries)
    shape = formula.shape or ((len(entries),) if len(entries) > 1 else ())
    if formula.logic:
        instruction: tuple[Phrase, ...] = (phrase("lms.truth_as_number"),)
    else:
        graded = [grading.Graded(e, sample.digits) for sample in samples for e in sample.entries]
        instruction = grading.instruction(grading.DEFAULT, graded)
    numbers = literal(response.signs.in_words(", ".join(entry.decimal for entry in entries)))
    answer = filled(words, "lms.which_gives", formula=response.answer, values=numbers)
    enter = Enter(answer, entries, shape, instruction, response.unit, signs=response.signs)
    ask = stacked(filter(None, [part.ask, _request(samples, response, words)]))
    return part._replace(response=enter, ask=ask)


def _request(samples: Sequence[Sample], response: EnterFormula, words: Catalogue) -> Text:
    if response.formula.intervals:
        return literal(words("lms.ends_of_set"))
    up_to, shape = response.formula.up_to, response.formula.shape

    def linked(key: str, texts: list[Text]) -> Text:
        return reduce(lambda first, second: filled(words, key, first=first, second=second), texts)

    link = "lms.difference" if up_to == "constant" else "lms.quotient"
    asked = [
        linked(link, [filled(words, "lms.value_at", point=literal(Maths(at))) for at in s.where])
        for s in samples
    ]
    is_arranged = up_to != "constant" and shape
    arranged = [grading.standard_form(up_to, shape)] if up_to and is_arranged else []
    request = filled(words, "lms.values_of_formula", values=linked("lms.then", asked))
    return in_a_row(request, literal(words.sentences(arranged)))
