import pytest

import cardproof
from cardproof.expr import expression
from cardproof.processes import Supervisor
from cardproof.verify import scheduler
from cardproof.verify.attempt import attempt

SLOW = "sum(k*a for k in range(90000))"


@pytest.mark.parametrize(
    "slow",
    [
        f"answer: a, hints: {[f'<<{SLOW}>> ' * 100] * 20}",
        f"answer: a, checks: {[f'{SLOW} > 0'] * 2000}",
        f"answer: a, figures: {{f: {{x: '[0, 1]', curves: {[{'y': f'x*{SLOW}'}] * 12}}}}}",
        "answer: 'sum(quantile(Beta(a + k/7, 2), 0.3) for k in range(20000))'",
        "answer: '1 +\n\n  expand((1 + pi + e + sqrt(2) + sqrt(3))^300)'",
    ],
    ids=["placeholders", "checks", "figure", "quantiles", "sympy"],
)
def test_the_time_limit_holds_within_one_variant(project, slow):
    keys = "type: computed, vars: {a: 'between(1, 9)'}, question: Take <<a>>."
    project.cards(f"- {{id: slow, {keys}, {slow}}}")
    assert "--timeout" in project.run("check", "--timeout", "0.1", timeout=60).stderr


@pytest.mark.parametrize(
    ("keys", "workers"),
    [
        ("answer: 'integrate(u, u, 0, 2)'", 1),
        ("answer: 2, hints: ['<<simplify(sqrt(8))>>']", 1),
        ("answer: 2, examples: [{expect: {answer: 'limit(2 + 1/u, u, oo)'}}]", 1),
        ("answer: 2, figures: {f: {points: [{x: '[1]', y: '[expand(2)]'}]}}", 1),
        ("answer: 2, solution: 'Take the limit (or simplify (a lot)).'", 0),
    ],
)
def test_a_card_goes_to_a_worker_only_if_it_does_calculus(project, monkeypatch, keys, workers):
    calls, call = [], Supervisor.call
    monkeypatch.setattr(
        Supervisor, "call", lambda *args, **named: calls.append(args[1]) or call(*args, **named)
    )
    project.cards(f"- {{id: two, type: computed, question: Take two., {keys}}}")
    assert cardproof.check().ok
    assert calls.count(attempt) == workers


def test_a_slow_card_is_finished_by_a_worker(project, monkeypatch):
    monkeypatch.setattr("cardproof.verify.scheduler._SECONDS_IN_PROCESS", 0)
    project.cards(
        "- {id: slow, type: computed, question: Half 14., answer: 7, checks: [2*answer == 14]}"
    )
    assert cardproof.check().cards[0].status == "checked"


def test_a_proof_that_runs_out_of_time_leaves_a_warning_that_is_not_cached(project, monkeypatch):
    def call(self, function, task, allowance, seconds):
        return None if task.proofs else function(task, allowance)

    keys = "type: truefalse, symbols: {x: real}, answer: true, reason: So."
    project.cards(
        f"- {{id: right, {keys}, statement: Never below., claim: x^2 >= 0}}\n"
        f"- {{id: wrong, {keys}, statement: Always above., claim: x^2 > 0}}"
    )
    with monkeypatch.context() as patch:
        patch.setattr(Supervisor, "call", call)
        report = cardproof.check()
    assert [card.status for card in report.cards] == ["unchecked", "failed"]
    assert "ran out of time" in str(report.problems[0])
    assert [card.status for card in cardproof.check().cards] == ["proved", "failed"]


def test_a_card_gains_no_steps_from_what_the_card_before_it_worked_out(project, monkeypatch):
    # Enough for one of these quantiles, and not for two.
    monkeypatch.setattr(expression, "MAX_STEPS", 2600)
    monkeypatch.setattr(scheduler, "_SECONDS_ALONE", 60)
    one, other = (f"quantile(Gamma({shape}, rate=2), 0.9)" for shape in (7, 8))
    project.cards(f"""
        - {{id: one, type: truefalse, statement: One., reason: So., claim: '{one} > 0'}}
        - {{id: two, type: truefalse, statement: Two., reason: So., claim: '{one} < {other}'}}
    """)
    assert [card.status for card in cardproof.check().cards] == ["derived", "failed"]


def test_nor_from_a_constant_in_a_function_that_they_share(project, monkeypatch):
    monkeypatch.setattr(expression, "MAX_STEPS", 2600)
    monkeypatch.setattr(scheduler, "_SECONDS_ALONE", 60)
    project.write("cardproof.yaml", "functions: {f(x): 'x*quantile(Gamma(7, rate=2), 0.9)'}\n")
    other = "quantile(Gamma(8, rate=2), 0.9)"
    project.cards(f"""
        - {{id: one, type: truefalse, statement: One., reason: So., claim: 'f(1) > 0'}}
        - {{id: two, type: truefalse, statement: Two., reason: So., claim: 'f(1) < {other}'}}
    """)
    assert [card.status for card in cardproof.check().cards] == ["derived", "failed"]
