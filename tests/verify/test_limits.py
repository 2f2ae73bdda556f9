import pytest

import cardproof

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


def test_a_slow_card_is_finished_by_a_worker(project, monkeypatch):
    monkeypatch.setattr("cardproof.verify.scheduler._SECONDS_IN_PROCESS", 0)
    project.cards(
        "- {id: slow, type: computed, question: Half 14., answer: 7, checks: [2*answer == 14]}"
    )
    assert cardproof.check().cards[0].status == "checked"
