"""What the name of a column, or of an Anki field, says about what it holds."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardproof.diagnostics import Fault, did_you_mean
from cardproof.source.cards import PROMPT_KEYS

_NAMES = {
    "question": "question, q, front, prompt, question text, stem, side 1, side a, frage, soru, "
    "pregunta, domanda, vraag, pergunta, вопрос, vorderseite, recto",
    "term": "term, word, vocabulary, vocab, concept, keyword, key term, phrase, begriff, wort, "
    "terim, kelime, terme, mot, término, palabra, слово, 单词, 単語",
    "statement": "statement, claim",
    "text": "text, cloze",
    "answer": "answer, a, back, response, solution, side 2, side b, correct, correct answer, "
    "correct option, right answer, key, answer key, true false, true or false, t f, verdict, "
    "antwort, cevap, respuesta, réponse, risposta, antwoord, resposta, ответ, rückseite, verso, "
    "richtige antwort, doğru cevap, respuesta correcta, opción correcta, bonne réponse, "
    "risposta corretta, resposta correta, opção correta, правильный ответ",
    "definition": "definition, def, meaning, translation, description, bedeutung, übersetzung, "
    "tanım, anlam, définition, traduction, definición, significado, перевод, значение, "
    "意味, 释义, traducción, tradução, traduzione",
    "reason": "reason, explanation, rationale, why, feedback",
    "notes": "note, extra, back extra, comment, remark",
    "tags": "tag, label, category, categories, topic",
    "deck": "deck, subdeck",
    "hint": "hint, clue",
    "source": "source, reference",
    "id": "id",
    "skip": "skip, #, no, nr, number",
}
ROLES = {name: role for role, names in _NAMES.items() for name in names.split(", ")}
BACKS = ("answer", "definition")
_LANGUAGES = (
    "ar arabic, bg bulgarian, cs czech, da danish, de german deutsch, el greek, "
    "en english englisch 英文 英語, es spanish español, fa persian, fi finnish, "
    "fr french français, he hebrew, hi hindi, hu hungarian, id indonesian, it italian italiano, "
    "ja japanese 日本語, ko korean, la latin, nl dutch, no norwegian, pl polish, "
    "pt portuguese português, ro romanian, ru russian русский, sv swedish, th thai, "
    "tr turkish türkçe, uk ukrainian, vi vietnamese, zh chinese mandarin 中文"
)
LANGUAGE_CODES = {
    name: code for code, *names in map(str.split, _LANGUAGES.split(", ")) for name in names
}
LABELLED_OPTION = re.compile(r"(?:option|choice|answer|alternative) ?[a-h\d]|[a-h]")
_DISTRACTOR = re.compile(
    r"(?:(?:wrong|incorrect|distractor)(?: answer| option)?|falsche antwort|yanlış cevap"
    r"|(?:respuesta|opción) incorrecta|mauvaise réponse|risposta (?:errata|sbagliata)"
    r"|(?:resposta|opção) (?:errada|incorreta)|неправильный ответ) ?\d?"
)
_KINDS = {
    "id": "id guid uid uuid nid slug",
    "counter": "rank ranking index idx no nr num # order sort freq frequency row",
    "media": "audio sound image img picture pic photo mp3 screenshot flag",
    "aside": "reading pronunciation ipa phonetic pinyin romaji romanization romanisation kana "
    "transliteration transcription hiragana furigana example sentence context pos speech gender "
    "article plural type level difficulty lesson chapter unit week date url link mnemonic synonym "
    "antonym etymology note extra comment info hint source tag",
    "subject": "expression character kanji hanzi simplified traditional lemma headword country "
    "capital city state name title symbol element formula abbreviation acronym verb noun "
    "infinitive event year author command function value target native foreign language item "
    "subject population",
}
"""An aside goes with an answer, and is the answer only where nothing else could be."""
_KIND_OF = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_ROLE_FIRST = "Write each as role=name, as in question=Word,answer=Meaning."


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[str, ...]:
    spaced = re.sub(r"\(.{0,40}\)|[^\w#]|_|(?<=[a-z])(?=[A-Z][a-z]|ID\b)", " ", name[:200])
    return tuple(spaced.lower().split())


def role_of(name: str) -> str:
    """A key of `_NAMES`, or `option`, `distractor` or `field`."""
    word = " ".join(words_of(name))
    if role := ROLES.get(word) or (len(word) > 3 and ROLES.get(word.removesuffix("s"))):
        return role
    if word == "option" or LABELLED_OPTION.fullmatch(word):
        return "option"
    return "distractor" if _DISTRACTOR.fullmatch(word) else "field"


def _has(name: str, *kinds: str) -> bool:
    return any(
        (_KIND_OF.get(word) or _KIND_OF.get(word.removesuffix("s"))) in kinds
        for word in words_of(name)
    )


def names_counter(name: str) -> bool:
    return _has(name, "counter") or names_id(name)


def names_id(name: str) -> bool:
    return _has(name, "id") or words_of(name) == ("key",)


def names_media(name: str) -> bool:
    return _has(name, "media")


def names_aside(name: str) -> bool:
    return _has(name, "aside", "media")


def names_answer(name: str) -> bool:
    """As `Meaning`, `English` and `word_translation` do, and `example_translation` does not."""
    words = [word for word in words_of(name) if len(word) > 3]
    is_back = any(role_of(word) in BACKS or word in LANGUAGE_CODES for word in words)
    return role_of(name) in BACKS or (is_back and not names_aside(name) and not names_counter(name))


def is_heading_word(name: str) -> bool:
    words = [word for word in words_of(name) if not word.isdigit()]
    known = [
        role_of(word) != "field" or word in LANGUAGE_CODES or _has(word, *_KINDS)
        for word in words
        if len(word) > 1 or word == "#"
    ]
    is_joined = " " not in name.strip()
    return bool(known) and (any(known) if is_joined else sum(map(bool, known)) * 2 > len(known))


def has_sides(roles: Sequence[str]) -> bool:
    return "text" in roles or bool(set(roles) & set(PROMPT_KEYS) and set(roles) & set(BACKS))


def roles_by_name(given: Sequence[str], names: Sequence[str]) -> dict[int, str] | None:
    """What `--columns question=Word,answer=Meaning`, or just `Word,Meaning`, says of each column.

    None if it lists roles in the order of the columns. Raises Fault for an unknown name or role.
    """
    index = {name.strip().lower(): at for at, name in reversed(list(enumerate(names)))}
    if not any("=" in item for item in given):
        if len(given) != 2 or not all(item.lower() in index for item in given):
            return None
        roles = [role_of(item) for item in given]
        roles = roles if has_sides(roles) else ["question", "answer"]
        return {index[item.lower()]: role for item, role in zip(given, roles, strict=True)}
    found = {}
    for role, _, name in (map(str.strip, item.partition("=")) for item in given):
        if role_of(role) == "field" and role != "field":
            raise Fault(f"`{role}` is no role of a column", did_you_mean(role, ROLES, _ROLE_FIRST))
        at = int(name) - 1 if re.fullmatch(r"[0-9]{1,3}", name) else -1
        if not 0 <= (at := index.get(name.lower(), at)) < len(names):
            known = f"The names are {', '.join(filter(None, names))}."
            raise Fault(f"nothing here is called `{name}`", did_you_mean(name, names, known))
        found[at] = role_of(role)
    return found


def check_sides(roles: Sequence[str], given: Sequence[str]) -> None:
    if not has_sides(roles):
        hints = (did_you_mean(name, ROLES) for name in given if role_of(name) == "field")
        remedy = next(filter(None, hints), "Try question,answer or term,definition.")
        raise Fault("--columns does not name both sides of a card", remedy)
