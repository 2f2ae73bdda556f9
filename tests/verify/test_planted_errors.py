"""Plant one error at a time in answers that `checks` verify: none that changes a key gets by."""

import re
from itertools import combinations

import yaml

import cardproof

NAME = re.compile(r"\b[A-Za-z_]\w*\b(?!\()")


def mutants(answer):
    yield f"-({answer})"
    yield f"({answer}) + 1"
    yield f"({answer}) - 1"
    for sign in re.finditer(r" [-+] ", answer):
        yield answer[: sign.start()] + {" - ": " + ", " + ": " - "}[sign[0]] + answer[sign.end() :]
    for factor in re.finditer(r"\b[\w.]+ ?\*(?!\*)", answer):
        yield answer[: factor.start()] + answer[factor.end() :]
    for number in re.finditer(r"(?<![\w.])\d+(?![\w.])", answer):
        yield f"{answer[: number.start()]}{int(number[0]) + 1}{answer[number.end() :]}"
    for a, b in list(combinations(dict.fromkeys(NAME.findall(answer)), 2))[:3]:
        yield NAME.sub(lambda name, swap={a: b, b: a}: swap.get(name[0], name[0]), answer)


def run(project, file, cards):
    head = {key: file[key] for key in ("bank", "functions") if key in file}
    project.write("cards/deck.yaml", yaml.safe_dump(head | {"cards": cards}).encode())
    report = cardproof.check()
    return {question.id: question for question in report.questions}


def subjects(files):
    for path in files:
        file = yaml.load(path.read_text(), yaml.CBaseLoader)
        for card in file["cards"]:
            plain = isinstance(card.get("answer"), str) and "symbols" not in card
            if (
                plain
                and "checks" in card
                and all(isinstance(v, str) for v in card.get("vars", {}).values())
            ):
                yield file, card


def test_every_planted_error_that_changes_a_key_is_caught(project, repository, examples):
    files = [examples / "tour.yaml", *sorted(repository.glob("cards/**/*.yaml"))]
    planted = 0
    for file, card in list(subjects(files))[:14]:
        shown = " ".join(
            f"<<{name}>>"
            for name, v in card["vars"].items()
            if re.search(r"between|choice|sample|shuffled", v)
        )
        bare = {
            key: card[key] for key in ("id", "type", "vars", "require", "tolerance") if key in card
        }
        bare |= {
            "question": f"Given {shown}?",
            "require": [r for r in card.get("require", []) if "answer" not in r],
        }
        right = run(
            project, file, [bare | {"answer": card["answer"], "checks": card["checks"]}]
        ).get(card["id"])
        if right is None or not hasattr(right.variants[0].parts[0].response, "entries"):
            continue
        for answer in mutants(card["answer"]):
            survivor = run(
                project, file, [bare | {"answer": answer, "checks": card["checks"]}]
            ).get(card["id"])
            planted += 1
            for variant, original in zip(
                survivor.variants if survivor else (), right.variants, strict=False
            ):
                keys = zip(
                    variant.parts[0].response.entries,
                    original.parts[0].response.entries,
                    strict=True,
                )
                assert all(true.low <= got.value <= true.high for got, true in keys), (
                    card["id"],
                    answer,
                )
    assert planted > 60
