"""The layout `labels`: `Q:` and `A:`, or `Question 1` and `Answer 1`. One of the two is enough."""

import re
from functools import lru_cache

from cardproof.diagnostics import counted
from cardproof.importers.document import ParsedText, TextLine, paragraphs, text_of
from cardproof.importers.draft import Notes
from cardproof.importers.options import options_in_a_row
from cardproof.importers.prose.marks import Mark, Marks, count, read_marked
from cardproof.importers.prose.openers import numbered, questions_above, with_peers
from cardproof.importers.recognise import asks, opens_like_question
from cardproof.importers.source import Source

_QUESTION = (
    "question|ques|qn|q|frage|soru|pregunta|pergunta|domanda|vraag|вопрос|问题|問題|问|質問|질문"
    "|pytanie|otázka|питання|spørsmål|spørgsmål|fråga|kysymys|kérdés|întrebare|ερώτηση"
    "|pertanyaan|câu hỏi|السؤال|سؤال|שאלה|प्रश्न"
)
_ANSWER = (
    "correct answers?|correct options?|right answer"
    "|answer|ans|a|antwort|cevap|yanıt|respuesta|resposta|risposta"
    "|réponse|antwoord|ответ|答案|正确答案|参考答案|正確答案|正解|答|答え|정답|답"
    "|odpowiedź|odp|odpověď|відповідь|svar|vastaus|válasz|răspuns|απάντηση"
    "|jawaban|đáp án|الجواب|جواب|תשובה|उत्तर"
)
# The later pairs are also ordinary words, so they count only where they find more cards.
_VOCABULARIES = (
    (_QUESTION, _ANSWER),
    (f"{_QUESTION}|problem|exercise|task", f"{_ANSWER}|solution|r"),
    ("front", "back"),
    ("term|word", "definition|def|meaning"),
)
_LETTERED = re.compile(
    r"(?><mark>|<u>|(?!(?<![*_])[*_]B\. [a-z]++[*_])[\W_])*+([abAB])[*_ ]*+([.):：]|[-–—](?= ))"
)
"""A first or second option, whatever bullet, tick or emphasis it has. `*B. cereus*` is none."""
_KEY_HEADING = re.compile(
    r"[*_]*(?:(?:correct )?answers|answer key|solutions|key|antworten|lösungen|cevaplar|respuestas"
    r"|soluciones|respostas|gabarito|risposte|soluzioni|réponses|corrigé|antwoorden|ответы)[*_: ]*",
    re.I,
)


def evidence(source: Source) -> str:
    marks = labels_in(source.document)
    questions, answers = count(marks, "question"), count(marks, "answer")
    if not (questions and answers):
        # A single "Q: …" in a long text does not make it a labelled list.
        blocks = paragraphs(source.document.lines)
        asking = sum(asks(line.words) for block in blocks for line in block if not line.fenced)
        if questions * 10 <= len(blocks) and (answers * 2 < asking or answers * 8 <= len(blocks)):
            return ""
    return f"{counted(questions, 'question')} and {counted(answers, 'answer')} are labelled"


def read(source: Source) -> Notes:
    lines, marks = source.document.lines, labels_in(source.document)
    answers = [number for number, mark in marks.items() if mark.part == "answer"]
    if key := with_answer_key(lines, marks):
        marks = key
    elif count(marks, "question") * 2 < len(answers):
        marks = questions_above(lines, answers, {}, _before_answers(lines, marks)) | marks
    return read_marked(source, with_peers(lines, marks))


@lru_cache(1)
def labels_in(document: ParsedText) -> Marks:
    found = [_labels(document.lines, _pattern(*_VOCABULARIES[0]))]
    if _pairs(found[0]) * 6 < len(document.lines):
        found += (_labels(document.lines, _pattern(*words)) for words in _VOCABULARIES[1:])
    return max(found, key=_pairs)


def without_label(answer: str) -> str:
    """`Correct answer: B` as `B`."""
    first, newline, rest = answer.partition("\n")
    first = re.sub(r"\A<b>(.*?)</b>", r"**\1**", first)
    found = _pattern(*_VOCABULARIES[1]).fullmatch(first.lstrip("# ").rstrip())
    mark = found and _mark(found, set())
    is_label = mark and mark.part in ("answer", "reason") and first[:2] not in ("A.", "A)")
    return (mark.text + newline + rest).strip() if mark and is_label else answer


def with_answer_key(lines: list[TextLine], labels: Marks) -> Marks:
    """Numbered questions, then `Answers` and the answers by number."""
    at = next((i for i, line in enumerate(lines) if _KEY_HEADING.fullmatch(line.words)), 0)
    if not at:
        return {}
    heading = lines[at].number
    before = {number: mark for number, mark in labels.items() if number < heading}
    after = {number: mark for number, mark in labels.items() if number > heading}
    if not count(before, "question"):
        before |= numbered(lines[:at])
    listed = numbered(lines[at:])
    # In `4. A - because …`, the letter is a key and no label.
    after = {n: mark for n, mark in after.items() if n not in listed or mark.number}
    if not count(after, "answer"):
        after = {
            number: mark._replace(part="answer") if mark.part == "question" else mark
            for number, mark in (listed | after).items()
        }
    if count(before, "answer") or not count(before, "question") or not after:
        return {}
    return before | {heading: Mark("end", "")} | after | _end_of_key(lines[at + 1 :], after)


def _end_of_key(lines: list[TextLine], answers: Marks) -> Marks:
    """Where the answers are one paragraph, what follows it is no part of the last."""
    key, *rest = paragraphs(lines) or [[]]
    is_whole = len(answers) > 2 and answers.keys() == {line.number for line in key}
    return {rest[0][0].number: Mark("end", rest[0][0].words)} if is_whole and rest else {}


def _pattern(question: str, answer: str) -> re.Pattern[str]:
    return re.compile(
        r"(?:[-*•>] +|\d{1,6}[.)] *)?(?:[✅✔✓👉]\ufe0f? *)?(?P<bold>\*\*|__|\*)?"
        rf"(?:(?P<question>{question})|(?P<answer>{answer})"
        r"|(?P<reason>explanation|reason|rationale)|(?P<tags>tags))"
        r"(?:(?:\.|\. (?=\d+[.):] )| ?(?:#|no\. ?)?)(?P<number>\d{1,6}(?:\.\d{1,3})?[a-z]?\b))?"
        r"(?P<closed>\*\*|__|\*)?(?P<sign> ?[:：]|[.)]| ?[-–—](?= )|$| )(?P<rest>.*)",
        re.I,
    )


def _pairs(marks: Marks) -> int:
    return min(count(marks, "question"), count(marks, "answer"))


def _labels(lines: list[TextLine], pattern: re.Pattern[str]) -> Marks:
    marks: Marks = {}
    asked: set[str] = set()
    lettered, sibling = 0, ""
    for line in lines:
        if not line.words or line.fenced:
            continue
        text = line.words.removeprefix("- ")
        label = "".join(letter.groups()) if (letter := _LETTERED.match(text)) else ""
        if sibling and label == sibling:
            # "A) …" is an option, not an answer, if "B) …" follows it.
            del marks[lettered]
            sibling = ""
        found = pattern.fullmatch(line.words)
        if found and (mark := _mark(found, asked)) and not options_in_a_row(text):
            marks[line.number] = mark
            lettered, sibling = line.number, label.replace("A", "B").replace("a", "b")
            if mark.part == "question":
                asked.add(mark.number)
    return marks


def _mark(found: re.Match[str], asked: set[str]) -> Mark | None:
    word = found["question"] or found["answer"] or found["reason"] or found["tags"]
    number, sign, rest = (found["number"] or "").lstrip("0"), found["sign"].strip(), found["rest"]
    if found["bold"] and not found["closed"]:
        rest = rest.replace(found["bold"], "", 1)
    rest = rest.strip()
    if not sign and rest:
        # "Q1 What is …" is labelled; "Question everything" and "A4 paper" are not.
        if not (number in asked if found["answer"] else _opens(rest)) or not number:
            return None
    elif len(word) == 1 and not number and (not sign or (sign != ":" and word.islower())):
        return None
    if found["question"] or found["answer"]:
        return Mark("question" if found["question"] else "answer", rest, number)
    return Mark("reason" if found["reason"] else "tags", rest) if sign == ":" else None


def _opens(sentence: str) -> bool:
    return sentence[0].isupper() or opens_like_question(sentence)


def _before_answers(lines: list[TextLine], labels: Marks) -> Marks:
    """Where only answers are labelled, each question starts after the answer before it."""
    marks: Marks = {}
    run: list[TextLine] = []
    for line in lines:
        mark = labels.get(line.number)
        if mark and mark.part == "answer" and (start := _question_start(run, labels)):
            marks[start.number] = Mark("question", start.words)
        run = [] if mark else run
        run.append(line)
    return marks


def _question_start(run: list[TextLine], labels: Marks) -> TextLine | None:
    blocks = paragraphs(run)
    if blocks and (label := labels.get(blocks[0][0].number)):
        if len(blocks) == 1:
            blocks = [[line] for line in blocks[0]]
        blocks = blocks[1 if label.text or len(blocks[0]) > 1 else 2 :]
    asking = (block for block in blocks if asks(text_of(block)))
    worded = (block for block in blocks if not block[0].names_section)
    block = next(asking, None) or next(worded, None)
    return block[0] if block else None
