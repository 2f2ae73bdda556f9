bank: cardproof-ml
title: Concentration
deck: 1 Probability review::1.6 Concentration
tags: [probability, concentration]

functions:
  # The exact P(|mean - p| >= eps) for n Bernoulli(p) trials.
  two_tails(n, p, eps): >-
    cdf(Binomial(n, p), floor(n*(p - eps))) + 1 - cdf(Binomial(n, p), ceil(n*(p + eps)) - 1)

cards:
  # Averages in the long run

  - id: law-of-large-numbers
    type: definition
    term: law of large numbers
    definition: >-
      The theorem that the average of $n$ i.i.d. variables with a finite mean converges to that
      mean as $n \to \infty$.
    translations: {tr: büyük sayılar yasası}

  - id: standard-error-formula
    type: cloze
    priority: 1
    text: >-
      The mean of $n$ i.i.d. variables, each with standard deviation $\sigma$, has standard
      deviation (standard error) ${{c1::\sigma/\sqrt{n} }}$.
    wrong:
      c1: [$\sigma/n$, $\sigma^2/n$, '$\sigma^2/\sqrt{n}$']

  - id: standard-error-and-sample-size
    type: computed
    tags: [exam]
    vars:
      sigma: between(6, 60, step=6)
      n: choice(4, 9, 16, 25, 36, 100, 144)
      target: choice(0.2, 0.25, 0.5, 1, 1.5, 2)
    require:
      - 2*target <= sigma/sqrt(n) <= 10*target
    question: |
      The response times of a service are i.i.d., with standard deviation <<sigma>> ms.
    parts:
      - name: se
        ask: Find the standard error of the mean of <<n>> response times.
        answer: sigma/sqrt(n)
        unit: ms
        checks:
          - answer > 0
          - answer^2 == sum((sigma/n)^2 for _ in range(n))
        mistakes:
          - answer: sigma/n
            why: It is the variance that is divided by $n$. The standard deviation is divided by $\sqrt{n}$.
      - name: needed
        ask: How many response times in all bring the standard error down to <<target>> ms?
        answer: (sigma/target)^2
        checks:
          - sigma/sqrt(answer) == target
        mistakes:
          - answer: n*se/target
            why: The standard error falls as $1/\sqrt{n}$, so the improvement factor must be squared.
    hints:
      - Variances of independent terms add. What does dividing the sum by $n$ do?
      - The standard error is $\sigma/\sqrt{n}$.
      - Work out $<<sigma>>/\sqrt{<<n>>}$, then solve $<<sigma>>/\sqrt{n} = <<target>>$.
    solution: |
      $$\frac{\sigma}{\sqrt{n}} = \frac{<<sigma>>}{<<sqrt(n)>>} = <<se>>$$

      For the target, solve for $n$:

      $$n = \left(\frac{<<sigma>>}{<<target>>}\right)^2 = <<needed>>$$

  - id: gamblers-fallacy
    type: definition
    term: gambler's fallacy
    definition: >-
      The mistaken belief that, in independent trials, a run of one result makes the opposite
      result more likely next.
    translations: {tr: kumarbaz yanılgısı}

  - id: streaks-get-compensated
    type: truefalse
    tags: [exam]
    statement: >-
      After ten tails in a row, the next 100 independent tosses of a fair coin are expected to
      hold more than 50 heads, by the law of large numbers.
    answer: false
    reason: >-
      The expected number of heads is still 50. The share of heads tends to $1/2$ because the
      streak is diluted by later tosses, not compensated by them.
    claim: mean(Binomial(100, 1/2)) > 50
    hints:
      - Which distribution has the number of heads in the next 100 tosses, given the first ten?

  - id: streak-is-diluted
    type: computed
    tags: [exam]
    vars:
      p: choice(0.2, 0.25, 0.3, 0.4, 0.5, 0.6)
      failures: between(3, 8)
      further_trials: choice(20, 40, 50, 100, 200) - failures
    question: |
      Each round of a game is won with probability $<<p>>$, independently of the others. Ada has
      lost her first <<failures>> rounds.
    parts:
      - name: p_next
        ask: How likely is she to win the next round?
        answer: p
        checks:
          - answer == pmf(Geometric(p), failures + 1)/(1 - cdf(Geometric(p), failures))
        mistakes:
          - answer: 1 - (1 - p)^(failures + 1)
            why: That is the chance, before play began, of some win in these rounds. No win is "due".
      - name: p_run_then_success
        ask: Before play began, how likely were <<failures>> losses followed by a win?
        answer: (1 - p)^failures * p
        checks:
          - answer == pmf(Binomial(failures + 1, p), 1)/(failures + 1)
      - name: expected_share
        ask: >-
          After her <<failures>> losses she plays <<further_trials>> more rounds. What fraction
          of all her rounds can she expect to have won?
        answer: p*further_trials/(failures + further_trials)
        checks:
          - (p - answer)*(failures + further_trials) == mean(Binomial(failures, p))
        mistakes:
          - answer: p
            why: That would need later rounds to make up for the losses. They only dilute them.
    examples:
      - name: streak-then-more-trials
        given: {p: 1/2, failures: 5, further_trials: 995}
        expect: {p_next: 1/2, p_run_then_success: 1/64, expected_share: 199/400}
    hints:
      - Separate what has already happened from what is still random.
      - Independent chances multiply, and $m$ further rounds bring $mp$ wins on average.
      - She expects $<<further_trials>> \times <<p>>$ wins in <<failures + further_trials>> rounds altogether.
    solution: |
      The rounds are independent, so the next is won with probability $<<p>>$. Seen from the
      start, the whole run had probability

      $$<<1 - p>>^{<<failures>>} \times <<p>> <<equals(p_run_then_success)>>$$

      The losses stay on the record, so the expected share of wins is

      $$\frac{0 + <<further_trials>> \times <<p>>}{<<failures + further_trials>>} = <<expected_share>>$$

  - id: count-strays-while-share-settles
    type: truefalse
    priority: 3
    tags: [exam]
    statement: >-
      As a fair coin is tossed more often, the typical distance between the *number* of heads and
      half the number of tosses grows.
    answer: true
    reason: >-
      The count has standard deviation $\sqrt{n}/2$, which grows. It is the *share* of heads that
      settles, with standard deviation $1/(2\sqrt{n})$.
    symbols: {n: natural}
    claim: variance(Binomial(n + 1, 1/2)) > variance(Binomial(n, 1/2))
    hints:
      - Find the standard deviation of a $\mathrm{Binomial}(n, 1/2)$ count.

  - id: central-limit-theorem
    type: definition
    term: central limit theorem
    definition: >-
      The result that, for i.i.d. variables with mean $\mu$ and finite variance $\sigma^2 > 0$, the
      distribution of $\sqrt{n}\,(\bar{X}_n - \mu)/\sigma$ tends to $\mathcal{N}(0, 1)$ as $n \to \infty$.
    translations: {tr: merkezi limit teoremi}

  - id: clt-guarantees-at-fixed-n
    type: truefalse
    tags: [exam]
    statement: >-
      For the mean of 100 i.i.d. variables with finite variance, the central limit theorem
      guarantees that straying by three standard errors or more has probability below 0.003.
    answer: false
    reason: >-
      The theorem describes a limit, and gives only an approximation at a fixed $n$. For 100
      Bernoulli trials with $p = 0.01$, that probability is about 0.018.
    claim: two_tails(100, 0.01, 3*sqrt(0.01*0.99/100)) < 0.003
    hints:
      - State the theorem exactly. How does $n$ enter it?

  - id: clt-holds-for-skewed-data
    type: truefalse
    tags: [exam]
    statement: >-
      The central limit theorem applies to i.i.d. variables with finite, positive variance even
      if they are discrete and strongly skewed.
    answer: true
    reason: >-
      It is the standardised *mean* that becomes Gaussian, whatever the shape of the single
      observations. Skew only slows the approach.
    hints:
      - List the theorem's assumptions. Which quantity is its conclusion about?

  - id: concentration-inequality
    type: definition
    term: concentration inequality
    definition: >-
      The general name for a bound, valid at a finite sample size, on the probability that a random
      quantity such as an average lies far from its expectation.

  - id: lln-versus-clt-versus-bound
    tags: [lookalike]
    question: >-
      What does each tell you about a sample mean: the law of large numbers, the central limit
      theorem, and a concentration inequality?
    answer: |
      - **Law of large numbers:** where it ends up, with no rate.
      - **Central limit theorem:** the approximate shape and size of its error, for large $n$.
      - **Concentration inequality:** a guaranteed bound on the chance of a large error, at every $n$.

  # Chebyshev

  - id: chebyshev-inequality-formula
    type: cloze
    text: |
      Chebyshev's inequality: if $X$ has mean $\mu$ and variance $\sigma^2$, then for any $\varepsilon > 0$,

      $$P(|X - \mu| \ge \varepsilon) \le {{c1::\frac{\sigma^2}{\varepsilon^2} }}$$
    wrong:
      c1:
        - $\frac{\sigma^2}{\varepsilon}$
        - $\frac{\varepsilon^2}{\sigma^2}$
        - $\frac{\sigma^2}{2\varepsilon^2}$

  - id: chebyshev-proof-by-indicator
    type: steps
    tags: [proof]
    question: How is Chebyshev's inequality proved with an indicator, for $X$ with mean $\mu$ and variance $\sigma^2$?
    steps:
      - Let $I$ be 1 if $|X - \mu| \ge \varepsilon$, and 0 otherwise.
      - Check that $\varepsilon^2 I \le (X - \mu)^2$ in both cases.
      - Take expectations to get $\varepsilon^2 P(|X - \mu| \ge \varepsilon) \le \sigma^2$.
      - Divide by $\varepsilon^2$.
    hints:
      - Find a multiple of the event's indicator that never exceeds $(X - \mu)^2$.

  - id: derive-chebyshev-for-a-mean
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {sigma: positive, epsilon: positive, n: natural, i: natural}
    question: |
      $\bar{X}$ is the mean of $n$ i.i.d. variables with mean $\mu$ and variance $\sigma^2$. Compare
      the indicator of $|\bar{X} - \mu| \ge \epsilon$ with $(\bar{X} - \mu)^2/\epsilon^2$ to derive an
      upper bound on that event's probability, in terms of $\sigma$, $n$ and $\epsilon$.
    answer: sigma^2/(n*epsilon^2)
    checks:
      - answer*epsilon^2 == summation((sigma/n)^2, i, 1, n)
    mistakes:
      - answer: sigma^2/epsilon^2
        why: That uses the variance of one observation. The mean has variance $\sigma^2/n$.
    hints:
      - The ratio is never negative, and it is at least 1 whenever the indicator is 1.
      - The expectation of an indicator is a probability.
    solution: |
      The indicator never exceeds the ratio, so their expectations are in the same order:

      $$\begin{aligned} P(|\bar{X} - \mu| \ge \epsilon) &\le \frac{\E[(\bar{X} - \mu)^2]}{\epsilon^2} \\ &= \frac{\sigma^2}{n\epsilon^2} \end{aligned}$$

  - id: chebyshev-bound-for-a-mean
    type: computed
    tags: [exam]
    vars:
      sigma: between(2, 10)
      n: choice(20, 25, 40, 50, 100, 200)
      t: choice(0.5, 1, 2, 2.5, 4)
    require:
      - 0.01 <= answer <= 0.5
    question: |
      A scale gives independent, unbiased readings with standard deviation <<sigma>> g. By
      Chebyshev's inequality, at most how likely is the mean of <<n>> readings to be off by <<t>> g or more?
    answer: sigma^2/(n*t^2)
    checks:
      - sigma/sqrt(n)/sqrt(answer) == t
    mistakes:
      - answer: sigma/(n*t^2)
        why: The bound uses the variance, so square the standard deviation.
      - answer: sigma^2/t^2
        why: That is for one reading. The mean has variance $\sigma^2/n$.
    hints:
      - First find the variance of the mean.
      - $P(|\bar{X} - \mu| \ge t) \le \Var(\bar{X})/t^2$, with $\Var(\bar{X}) = \sigma^2/n$.
      - Divide $<<sigma^2>>/<<n>>$ by $<<t>>^2$.
    solution: |
      $$\frac{\sigma^2}{nt^2} = \frac{<<sigma>>^2}{<<n>> \times <<t>>^2} = <<answer>>$$

      This holds whatever the shape of the readings' distribution.

  - id: chebyshev-steps-to-check
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      A student bounds the chance that the mean $\bar{X}$ of 100 i.i.d. values, each with standard deviation 5, is off by
      2 or more. Which step is the first to go wrong?
    choices:
      - text: One value has the variance 25.
        why: This is the square of the standard deviation.
      - text: $\Var(\bar{X}) = 25/100 = 0.25$
        why: A variance is divided by $n$. It is the standard deviation that is divided by $\sqrt{n}$.
      - text: By Chebyshev's inequality, the chance is at most $0.25/2^2$.
        why: The inequality covers both directions at once, so no factor 2 is needed.
      - text: So it is at most $0.0625$, whatever the shape of the distribution.
        why: Chebyshev's inequality needs only the variance.
      - text: No step goes wrong.
        correct: true
        why: The bound is $\sigma^2/(n\varepsilon^2) = 25/400$.

  - id: chebyshev-sample-size-formula
    type: cloze
    text: >-
      For i.i.d. variables in $[0, 1]$, Chebyshev's inequality gives
      $P(|\bar{X} - \mu| \ge \varepsilon) \le \delta$, whatever their variance, once
      $n \ge {{c1::\frac{1}{4\varepsilon^2\delta} }}$.
    wrong:
      c1:
        - $\frac{1}{4\varepsilon\delta}$
        - $\frac{\delta}{4\varepsilon^2}$
        - $\frac{\delta}{4\varepsilon}$
    notes: A variable in $[0, 1]$ has variance at most $1/4$. Put that into $\sigma^2/(n\varepsilon^2) \le \delta$.

  # Hoeffding

  - id: hoeffding-inequality
    type: definition
    term: Hoeffding's inequality
    definition: >-
      A bound on the chance that an average of $n$ independent, bounded variables misses its
      expectation by a given margin. It falls exponentially in $n$, and uses their ranges but not
      their variances.
    translations: {tr: Hoeffding eşitsizliği}

  - id: hoeffding-inequality-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      Hoeffding: if $\bar{X}$ is the mean of $n$ {{c2::independent}} variables with values in
      $[0, 1]$, and $\mu = \E[\bar{X}]$, then

      $$P(|\bar{X} - \mu| \ge \varepsilon) \le {{c1::2e^{-2n\varepsilon^2} }}$$
    wrong:
      c1: ['$2e^{-2n\varepsilon}$', '$2e^{-2n^2\varepsilon^2}$', '$2e^{-2n^2\varepsilon}$']
      c2: [identically distributed, uncorrelated, continuous]

  - id: hoeffding-needs-only-two-things
    type: truefalse
    tags: [exam]
    statement: >-
      Hoeffding's inequality holds for any independent variables in $[0, 1]$, even if their
      distributions are unknown and differ from one another.
    answer: true
    reason: >-
      It needs only independence and boundedness. The deviation is measured from $\E[\bar{X}]$, the
      average of the separate means.
    hints:
      - List the inequality's assumptions. Which features of the variables appear in the bound?

  - id: hoeffding-where-it-applies
    type: choice
    tags: [exam]
    question: To which of these averages does Hoeffding's inequality for bounded variables apply directly?
    choices:
      - text: The mean of 500 independent ratings on a scale from 1 to 5.
        correct: true
      - text: The mean of 500 independent Gaussian measurements.
        why: A Gaussian variable is not bounded.
      - text: The share of rainy days among 500 consecutive days.
        why: The terms are bounded, but one day's weather depends on the last.
      - text: The error rate of a classifier on the 500 cases it was fitted to.
        why: The fitted classifier depends on all the cases, so its losses on them are not independent.

  - id: hoeffding-evaluate-bound
    type: computed
    tags: [exam]
    vars:
      n: between(100, 1000, step=50)
      eps: between(0.03, 0.12, step=0.01)
      exponent: 2*n*eps^2
    require:
      - 1.5 <= exponent <= 8
    question: |
      A poll asks <<n>> independently sampled voters a yes-or-no question.
    parts:
      - name: bound
        ask: >-
          What upper bound does Hoeffding's inequality put on the chance that the share of yeses
          misses the true share by $<<eps>>$ or more, in either direction?
        answer: 2*exp(-exponent)
        checks:
          - sqrt(ln(2/answer)/(2*n)) == eps
        mistakes:
          - answer: exp(-exponent)
            why: That covers one direction only. Two tails bring a factor 2 in front.
          - answer: 2*exp(-n*eps^2)
            why: The exponent has a factor 2 of its own.
    examples:
      - name: hoeffding-bound-a
        given: {n: 200, eps: 1/10}
        expect: {exponent: 4, bound: 0.0366313}
      - name: hoeffding-bound-b
        given: {n: 500, eps: 1/20}
        expect: {exponent: 5/2, bound: 0.16417}
    hints:
      - The share is a mean of independent variables that are 0 or 1.
      - $P(|\bar{X} - \mu| \ge \varepsilon) \le 2e^{-2n\varepsilon^2}$.
      - Here $2n\varepsilon^2 = 2 \times <<n>> \times <<eps>>^2$.
    solution: |
      $2n\varepsilon^2 = 2 \times <<n>> \times <<eps>>^2 = <<exponent>>$, so the probability is at most

      $$2e^{-<<exponent>>} <<equals(bound)>>$$

  - id: hoeffding-bound-above-one
    type: truefalse
    tags: [exam]
    statement: >-
      For the mean of 50 independent values in $[0, 1]$ and $\varepsilon = 0.05$, the two-sided
      Hoeffding bound is valid but says nothing.
    answer: true
    reason: >-
      It is $2e^{-0.25} \approx 1.56$. Every probability is at most 1 anyway, so a bound above 1
      is vacuous.
    claim: 2*exp(-2*50*0.05^2) > 1
    hints:
      - Put the numbers into $2e^{-2n\varepsilon^2}$.

  - id: hoeffding-bound-is-the-probability
    type: truefalse
    tags: [exam]
    statement: >-
      The share of heads in 200 tosses of a fair coin misses $1/2$ by $0.05$ or more with
      probability $2e^{-2 \times 200 \times 0.05^2} \approx 0.74$.
    answer: false
    reason: Hoeffding's inequality gives a ceiling, not the probability itself. The exact value is about 0.18.
    claim: close(two_tails(200, 1/2, 0.05), 2*exp(-2*200*0.05^2), 0.01)
    hints:
      - Estimate the probability from the standard error of the share, and compare.

  - id: hoeffding-one-bound-for-two-coins
    type: computed
    priority: 3
    vars:
      n: between(100, 300, step=50)
      eps: choice(0.06, 0.07, 0.08, 0.09)
      p: shuffled([choice(0.1, 0.2), 0.5])
      exact: >-
        [two_tails(n, chance, eps) for chance in p]
    require:
      - n*eps^2 > 0.4
    question: |
      Coin A lands heads with probability $<<p[0]>>$, and coin B with probability $<<p[1]>>$. Each
      is tossed <<n>> times. Call it a miss if a coin's share of heads is $<<eps>>$ or more away
      from its own probability.
    parts:
      - name: bound
        ask: What is the two-sided Hoeffding bound on a miss for a single coin?
        answer: 2*exp(-2*n*eps^2)
        checks:
          - sqrt(ln(2/answer)/(2*n)) == eps
          - answer >= max(exact)
        mistakes:
          - answer: exp(-2*n*eps^2)
            why: A miss can be on either side, which brings a factor 2.
      - name: closer
        ask: For which coin is the true chance of a miss closer to that bound?
        answer: label("A") if p[0]*(1 - p[0]) > p[1]*(1 - p[1]) else label("B")
        options: [A, B]
        checks:
          - (answer == "A") == (exact[0] > exact[1])
    examples:
      - name: hoeffding-vs-exact-200
        given: {n: 200, eps: 1/20, p: [1/10, 1/2]}
        expect: {bound: 0.735759, exact: [0.0243978, 0.178964]}
      - name: hoeffding-vs-exact-400
        given: {n: 400, eps: 1/20, p: [1/10, 1/2]}
        expect: {bound: 0.270671, exact: [0.00126164, 0.0510402]}
      - name: hoeffding-vs-exact-738
        given: {n: 738, eps: 1/20, p: [1/10, 1/2]}
        expect: {bound: 0.049944, exact: [1.13157e-05, 0.00716533]}
      - name: hoeffding-vs-exact-1000
        given: {n: 1000, eps: 1/20, p: [1/10, 1/2]}
        expect: {bound: 0.0134759, exact: [4.54939e-07, 0.00173054]}
    hints:
      - The bound ignores the coin's bias, so it must cover the most variable coin.
      - The bound is $2e^{-2n\varepsilon^2}$, and one toss has variance $p(1 - p)$.
      - The exponent is $-2 \times <<n>> \times <<eps>>^2$. The variances are $<<p[0]*(1 - p[0])>>$ and $<<p[1]*(1 - p[1])>>$.
    solution: |
      For either coin the bound is $2e^{-<<2*n*eps^2>>} <<equals(bound)>>$.

      Coin <<closer>> has the larger variance, so it misses more often and comes closer. Summing the
      binomial tails by computer gives $<<sig(exact[0], 2)>>$ for A and $<<sig(exact[1], 2)>>$ for B.

  - id: clt-estimate-against-hoeffding
    type: computed
    tags: [exam, lookalike]
    vars:
      n: choice(100, 400, 625)
      p: choice(0.1, 0.2, 0.5, 0.8, 0.9)
      eps: choice(1.6, 2, 2.4, 2.5, 3) * sqrt(p*(1 - p)/n)
      se: sqrt(p*(1 - p)/n)
      exact: two_tails(n, p, eps)
    require:
      - n*eps^2 > 0.35
    question: |
      Each of <<n>> seeds sprouts independently with probability $<<p>>$. How likely is the share
      that sprouts to differ from $<<p>>$ by $<<eps>>$ or more? For $Z \sim \mathcal{N}(0, 1)$:

      | $z$ | $P(Z \ge z)$ |
      | --- | --- |
      | 1.6 | 0.05480 |
      | 2 | 0.02275 |
      | 2.4 | 0.008198 |
      | 2.5 | 0.006210 |
      | 3 | 0.001350 |
    parts:
      - name: z
        ask: How many standard errors is that difference?
        answer: eps/se
        checks:
          - answer == n*eps/sqrt(variance(Binomial(n, p)))
        mistakes:
          - answer: eps/sqrt(p*(1 - p))
            why: That uses the standard deviation of one seed. Divide it by $\sqrt{n}$.
      - name: clt
        ask: Estimate the probability by the central limit theorem, with no continuity correction.
        answer: 2*(1 - cdf(Normal(0, sd=1), z))
        checks:
          - answer == 2*cdf(Normal(p, var=p*(1 - p)/n), p - eps)
        mistakes:
          - answer: 1 - cdf(Normal(0, sd=1), z)
            why: That is one tail. The share can be too high or too low.
      - name: hoeffding
        ask: Bound the probability by Hoeffding's inequality.
        answer: 2*exp(-2*n*eps^2)
        checks:
          - sqrt(ln(2/answer)/(2*n)) == eps
          - answer >= exact
    examples:
      - name: clt-hoeffding-exact
        given: {n: 100, p: 1/5, eps: 2/25}
        expect: {z: 2, clt: 0.0455003, hoeffding: 0.556075, exact: 0.0594804}
    hints:
      - The normal approximation uses the variance $p(1 - p)$. Hoeffding's bound does not.
      - With $z = \varepsilon/\sqrt{p(1 - p)/n}$, compare $2P(Z \ge z)$ and $2e^{-2n\varepsilon^2}$.
      - The standard error is $\sqrt{<<p>> \times <<1 - p>>/<<n>>} = <<se>>$.
    solution: |
      The standard error is $\sqrt{<<p*(1 - p)>>/<<n>>} = <<se>>$, so $z = <<eps>>/<<se>> = <<z>>$.

      - Central limit theorem: $2P(Z \ge <<z>>) <<equals(clt)>>$.
      - Hoeffding: $2e^{-<<2*n*eps^2>>} <<equals(hoeffding)>>$.

      The exact binomial value is about $<<sig(exact, 3)>>$. The estimate is nearer to it, but only the
      bound is guaranteed not to be too low.

  # Planning a sample

  - id: derive-hoeffding-sample-size
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {epsilon: positive, delta: probability}
    question: |
      For a mean of $n$ independent variables in $[0, 1]$, derive the real value of $n$ at which the
      two-sided Hoeffding bound for the tolerance $\epsilon$ equals $\delta$.
    answer: ln(2/delta)/(2*epsilon^2)
    checks:
      - 2*exp(-2*answer*epsilon^2) == delta
    mistakes:
      - answer: ln(1/delta)/(2*epsilon^2)
        why: That solves the one-sided bound, which has no factor 2 in front.
    hints:
      - Start from $2e^{-2n\epsilon^2} = \delta$.
      - Isolate the exponential, then take natural logarithms.
    solution: |
      $$\begin{aligned} 2e^{-2n\epsilon^2} &= \delta \\ 2n\epsilon^2 &= \ln(2/\delta) \\ n &= \frac{\ln(2/\delta)}{2\epsilon^2} \end{aligned}$$

      The bound falls as $n$ grows, so any whole number from there upwards will do.

  - id: hoeffding-sample-size-formula
    type: cloze
    priority: 1
    text: |
      For independent variables in $[0, 1]$, the two-sided Hoeffding bound at tolerance $\varepsilon$
      is at most $\delta$ from the sample size

      $$n = {{c1::\left\lceil \frac{\ln(2/\delta)}{2\varepsilon^2} \right\rceil}}$$
    wrong:
      c1:
        - $\left\lceil \frac{\ln(1/\delta)}{2\varepsilon^2} \right\rceil$
        - $\left\lceil \frac{\ln(2/\delta)}{2\varepsilon} \right\rceil$
        - $\left\lceil \frac{\ln(1/\delta)}{2\varepsilon} \right\rceil$

  - id: hoeffding-sample-size-method
    type: steps
    question: >-
      Independent values lie in $[a, b]$. How do you find a sample size that puts their mean within $t$
      of its expectation with probability at least $1 - \delta$?
    steps:
      - Rescale the tolerance to $\varepsilon = t/(b - a)$.
      - Require $2e^{-2n\varepsilon^2} \le \delta$, by Hoeffding's inequality.
      - Take natural logarithms to get $n \ge \ln(2/\delta)/(2\varepsilon^2)$.
      - Round up to a whole number.

  - id: hoeffding-sample-size
    type: computed
    priority: 1
    tags: [exam]
    vars:
      range: [0, 1]
      tolerance: between(0.01, 0.1, step=0.005)
      delta: choice(0.001, 0.01, 0.02, 0.05, 0.1)
      eps: tolerance/(range[1] - range[0])
      real_threshold: ln(2/delta)/(2*eps^2)
      bound_at_n: 2*exp(-2*ceil(real_threshold)*eps^2)
      bound_one_fewer: 2*exp(-2*(ceil(real_threshold) - 1)*eps^2)
    question: |
      You want a fixed classifier's test error to be within $<<tolerance>>$ of its true error, with
      probability at least $<<1 - delta>>$.
    parts:
      - name: n
        ask: By the two-sided Hoeffding bound, what is the least number of i.i.d. test cases that suffices?
        answer: ceil(real_threshold)
        checks:
          - 2*exp(-2*answer*eps^2) <= delta
          - 2*exp(-2*(answer - 1)*eps^2) > delta
        mistakes:
          - answer: ceil(ln(1/delta)/(2*eps^2))
            why: The bound is two-sided, so the logarithm is of $2/\delta$.
          - answer: floor(real_threshold)
            why: Rounding down leaves the bound just above $\delta$. Always round up.
          - answer: ceil(log10(2/delta)/(2*eps^2))
            why: That uses the base-10 logarithm. Undoing $e^x$ takes the natural one.
    examples:
      - name: hoeffding-size-unit-a
        given: {range: [0, 1], tolerance: 1/50, delta: 1/20}
        expect: {eps: 1/50, real_threshold: 4611.1, n: 4612, bound_at_n: 0.049964, bound_one_fewer: 0.050004}
      - name: hoeffding-size-unit-b
        given: {range: [0, 1], tolerance: 1/10, delta: 1/50}
        expect: {eps: 1/10, real_threshold: 230.259, n: 231, bound_at_n: 0.0197056, bound_one_fewer: 0.0201037}
      - name: hoeffding-size-unit-d
        given: {range: [0, 1], tolerance: 1/25, delta: 1/100}
        expect: {eps: 1/25, real_threshold: 1655.72, n: 1656, bound_at_n: 0.00999118, bound_one_fewer: 0.0100232}
    hints:
      - Each loss is 0 or 1. What failure probability $\delta$ is allowed?
      - Solve $2e^{-2n\varepsilon^2} \le \delta$ to get $n \ge \ln(2/\delta)/(2\varepsilon^2)$.
      - Put in $\varepsilon = <<eps>>$ and $\delta = <<delta>>$, and round up.
    solution: |
      With $\delta = <<delta>>$,

      $$n \ge \frac{\ln(2/<<delta>>)}{2 \times <<eps>>^2} \approx <<round(real_threshold, 2)>>$$

      Rounding up gives $n = <<n>>$. The bound is then $<<sig(bound_at_n, 6)>>$, while one fewer would
      leave it at $<<sig(bound_one_fewer, 6)>>$.

  - id: hoeffding-size-faulty-logarithm
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      A student sizes a test set by the two-sided Hoeffding bound, for $\varepsilon = 0.1$ and
      $\delta = 0.02$. Which step is the first to go wrong?
    choices:
      - text: Require $2e^{-0.02n} \le 0.02$.
        why: This is right, since $2\varepsilon^2 = 0.02$.
      - text: Rearrange to $e^{0.02n} \ge 100$.
        why: This is right. Taking reciprocals reverses the inequality.
      - text: Take logarithms to get $0.02n \ge 2$.
        correct: true
        why: That is $\log_{10} 100$. The natural logarithm is $\ln 100 \approx 4.605$, which leads to $n = 231$.
      - text: Conclude that $n = 100$ is enough.
        why: The value is wrong, but it follows from the line before.
      - text: No step goes wrong.

  - id: sample-size-rounded-down
    type: pitfall
    question: A concentration bound requires $n \ge 1059.2$. How many samples do you take?
    wrong: 1059, the nearest whole number.
    right: 1060. A required sample size is always rounded up.
    why: 1059 does not satisfy the inequality, so the guarantee is not established for it.

  - id: hoeffding-rescaling-formula
    type: cloze
    text: >-
      To use the $[0, 1]$ form of Hoeffding's inequality for values in $[a, b]$ and a tolerance $t$
      in the original units, set $\varepsilon = {{c1::\frac{t}{b - a} }}$.
    wrong:
      c1: ['$t\,(b - a)$', '$\frac{t - a}{b - a}$', '$\frac{t}{(b - a)^2}$']
    notes: The bound becomes $2\exp(-2nt^2/(b - a)^2)$.

  - id: hoeffding-sample-size-rescaled
    type: computed
    tags: [exam]
    vars:
      range: choice([1, 5], [0, 5], [0, 10], [0, 20], [-2, 2], [-5, 5])
      tolerance: choice(0.1, 0.2, 0.25, 0.4, 0.5)
      delta: choice(0.01, 0.02, 0.05, 0.1)
      width: range[1] - range[0]
      real_threshold: width^2*ln(2/delta)/(2*tolerance^2)
      bound_at_n: 2*exp(-2*ceil(real_threshold)*(tolerance/width)^2)
      bound_one_fewer: 2*exp(-2*(ceil(real_threshold) - 1)*(tolerance/width)^2)
    require:
      - tolerance/width >= 0.02
    question: |
      Customers independently score a product on a scale from $<<range[0]>>$ to $<<range[1]>>$. You want
      the mean score to be within $<<tolerance>>$ of its expectation, with probability at least $<<1 - delta>>$.
    parts:
      - name: eps
        ask: What is the tolerance once the scores are rescaled to $[0, 1]$?
        answer: tolerance/width
        checks:
          - (1 - answer)*range[0] + answer*range[1] == range[0] + tolerance
        mistakes:
          - answer: tolerance
            why: The tolerance shrinks with the scores. Divide it by the width of the scale.
      - name: n
        ask: By the two-sided Hoeffding bound, what is the least number of scores that suffices?
        answer: ceil(real_threshold)
        checks:
          - 2*exp(-2*answer*eps^2) <= delta
          - 2*exp(-2*(answer - 1)*eps^2) > delta
        mistakes:
          - answer: ceil(ln(2/delta)/(2*tolerance^2))
            why: That uses the unscaled tolerance, as if the scores lay in $[0, 1]$.
          - answer: floor(real_threshold)
            why: Rounding down leaves the bound just above $\delta$.
    examples:
      - name: hoeffding-size-rescaled-a
        given: {range: [1, 5], tolerance: 1/5, delta: 1/20}
        expect: {eps: 1/20, real_threshold: 737.776, n: 738, bound_at_n: 0.049944, bound_one_fewer: 0.0501943}
      - name: hoeffding-size-rescaled-c
        given: {range: [0, 10], tolerance: 1/4, delta: 1/50}
        expect: {eps: 1/40, real_threshold: 3684.14, n: 3685, bound_at_n: 0.0199784, bound_one_fewer: 0.0200034}
    hints:
      - The usual form of the bound is for values in $[0, 1]$. How wide is this scale?
      - $\varepsilon = t/(b - a)$, and then $n \ge \ln(2/\delta)/(2\varepsilon^2)$.
      - Here $t = <<tolerance>>$, $b - a = <<width>>$ and $\delta = <<delta>>$.
    solution: |
      The scale is <<width>> wide, so $\varepsilon = <<tolerance>>/<<width>> = <<eps>>$. Then

      $$n \ge \frac{\ln(2/<<delta>>)}{2 \times <<eps>>^2} \approx <<round(real_threshold, 2)>>$$

      Rounding up gives $n = <<n>>$. The bound is then $<<sig(bound_at_n, 6)>>$, while one fewer would
      leave it at $<<sig(bound_one_fewer, 6)>>$.

  - id: hoeffding-tolerance-formula
    type: cloze
    priority: 1
    text: |
      By Hoeffding's inequality, with probability at least $1 - \delta$ the mean of $n$ independent
      variables in $[0, 1]$ is within $\varepsilon$ of its expectation, where

      $$\varepsilon = {{c1::\sqrt{\frac{\ln(2/\delta)}{2n} } }}$$
    wrong:
      c1:
        - $\sqrt{\frac{\ln(1/\delta)}{2n}}$
        - $\frac{\ln(2/\delta)}{2n}$
        - $\frac{\ln(1/\delta)}{2n}$

  - id: hoeffding-tolerance-from-n
    type: computed
    tags: [exam]
    vars:
      n: between(200, 5000, step=200)
      delta: choice(0.01, 0.02, 0.05, 0.1)
    question: A fixed classifier is scored on <<n>> i.i.d. test cases.
    parts:
      - name: eps
        ask: >-
          What is the smallest margin $\varepsilon$ for which Hoeffding's inequality puts the measured
          accuracy within $\pm\varepsilon$ of the true one with probability at least $<<1 - delta>>$?
        answer: sqrt(ln(2/delta)/(2*n))
        checks:
          - answer > 0
          - 2*exp(-2*n*answer^2) == delta
        mistakes:
          - answer: ln(2/delta)/(2*n)
            why: That is $\varepsilon^2$. Take the square root.
          - answer: sqrt(ln(1/delta)/(2*n))
            why: A margin on both sides needs $\ln(2/\delta)$.
    examples:
      - name: hoeffding-tolerance
        given: {n: 1000, delta: 1/20}
        expect: {eps: 0.0429469}
    hints:
      - Set the bound equal to the allowed failure probability $\delta$.
      - $2e^{-2n\varepsilon^2} = \delta$ gives $\varepsilon = \sqrt{\ln(2/\delta)/(2n)}$.
      - Put in $\delta = <<delta>>$ and $n = <<n>>$.
    solution: |
      $$\varepsilon = \sqrt{\frac{\ln(2/<<delta>>)}{2 \times <<n>>}} <<equals(eps)>>$$

  - id: fourfold-data-halves-tolerance
    type: truefalse
    tags: [exam]
    statement: At a fixed confidence level, four times as much data halves the Hoeffding tolerance $\varepsilon$.
    answer: true
    reason: $\varepsilon = \sqrt{\ln(2/\delta)/(2n)}$ is proportional to $1/\sqrt{n}$.
    symbols: {n: natural, delta: probability}
    claim: sqrt(ln(2/delta)/(2*4*n)) == sqrt(ln(2/delta)/(2*n))/2
    hints:
      - Solve $2e^{-2n\varepsilon^2} = \delta$ for $\varepsilon$.

  - id: halving-delta-doubles-data
    type: truefalse
    tags: [exam]
    statement: At a fixed tolerance, halving the failure probability $\delta$ doubles the Hoeffding sample size.
    answer: false
    reason: >-
      $\delta$ enters through a logarithm, so halving it adds only $(\ln 2)/(2\varepsilon^2)$ samples.
      Confidence is cheap, and precision is expensive.
    symbols: {epsilon: probability, delta: probability}
    claim: ln(2/(delta/2))/(2*epsilon^2) == 2*ln(2/delta)/(2*epsilon^2)
    hints:
      - Solve $2e^{-2n\varepsilon^2} = \delta$ for $n$.

  - id: hoeffding-extra-samples
    type: computed
    priority: 3
    vars:
      eps: between(0.01, 0.1, step=0.01)
      factor: choice(2, 3, 4, 5, 10, 20, 50, 100)
      step: ln(factor)/(2*eps^2)
    question: The Hoeffding bound for a mean of values in $[0, 1]$ is used at tolerance $<<eps>>$.
    parts:
      - name: step_rounded_up
        ask: What is the least number of extra samples that makes the bound at least <<factor>> times smaller?
        answer: ceil(step)
        checks:
          - exp(-2*answer*eps^2) <= 1/factor
          - exp(-2*(answer - 1)*eps^2) > 1/factor
        mistakes:
          - answer: ceil(log10(factor)/(2*eps^2))
            why: That uses the base-10 logarithm. Undoing $e^x$ takes the natural one.
    examples:
      - name: hoeffding-tenfold-step
        given: {eps: 1/20, factor: 10}
        expect: {step: 460.517, step_rounded_up: 461}
    hints:
      - Divide the bound at $n + m$ by the bound at $n$. The starting size cancels.
      - Adding $m$ samples multiplies the bound by $e^{-2m\varepsilon^2}$.
      - Solve $2m \times <<eps>>^2 \ge \ln <<factor>>$.
    solution: |
      Adding $m$ samples multiplies the bound by $e^{-2m\varepsilon^2}$, whatever $n$ was. So

      $$m \ge \frac{\ln <<factor>>}{2 \times <<eps>>^2} \approx <<round(step, 2)>>$$

      Rounding up gives <<step_rounded_up>>.

  - id: chebyshev-against-hoeffding-size
    type: computed
    tags: [exam, lookalike]
    vars:
      eps: between(0.01, 0.1, step=0.01)
      delta: choice(0.001, 0.002, 0.005, 0.01, 0.02, 0.025, 0.04, 0.05)
    question: |
      An unknown click rate is estimated from i.i.d. visits. The chance of being off by $<<eps>>$ or
      more, in either direction, must be at most $<<delta>>$.
    parts:
      - name: chebyshev_n
        ask: How many visits does Chebyshev's inequality require, with the worst-case variance?
        answer: ceil(1/(4*eps^2*delta))
        checks:
          - variance(Bernoulli(1/2))/(answer*eps^2) <= delta
          - variance(Bernoulli(1/2))/((answer - 1)*eps^2) > delta
        mistakes:
          - answer: ceil(1/(eps^2*delta))
            why: A variable in $[0, 1]$ has variance at most $1/4$, not 1.
      - name: hoeffding_n
        ask: How many does Hoeffding's inequality require?
        answer: ceil(ln(2/delta)/(2*eps^2))
        checks:
          - 2*exp(-2*answer*eps^2) <= delta
          - 2*exp(-2*(answer - 1)*eps^2) > delta
        mistakes:
          - answer: ceil(ln(1/delta)/(2*eps^2))
            why: The bound is two-sided, so the logarithm is of $2/\delta$.
    examples:
      - name: chebyshev-vs-hoeffding-loose
        given: {eps: 1/20, delta: 1/20}
        expect: {chebyshev_n: 2000, hoeffding_n: 738}
    hints:
      - Each visit gives 0 or 1, so its variance is at most $1/4$.
      - Chebyshev needs $n \ge 1/(4\varepsilon^2\delta)$, and Hoeffding $n \ge \ln(2/\delta)/(2\varepsilon^2)$.
      - Put in $\varepsilon^2 = <<eps^2>>$ and $\delta = <<delta>>$, and round up.
    solution: |
      Chebyshev:

      $$n = \left\lceil \frac{1}{4 \times <<eps>>^2 \times <<delta>>} \right\rceil = <<chebyshev_n>>$$

      Hoeffding:

      $$n = \left\lceil \frac{\ln(2/<<delta>>)}{2 \times <<eps>>^2} \right\rceil = <<hoeffding_n>>$$

      The first grows as $1/\delta$, the second only as $\ln(2/\delta)$.

  - id: tell-hoeffding-from-chebyshev-curve
    tags: [lookalike]
    question: |
      The curves are Chebyshev's and Hoeffding's bounds on $P(|\bar{X} - \mu| \ge 0.1)$ for i.i.d.
      values in $[0, 1]$. Which is Hoeffding's, and how can you tell?

      ![Two falling curves. A starts lower but flattens, and B crosses it and drops towards zero](figure:bounds)
    figures:
      bounds:
        x: [40, 400]
        y: [0, 1]
        x_label: sample size n
        y_label: bound
        curves:
          - y: 1/(4*x*0.1^2)
            label: A
          - y: 2*exp(-2*x*0.1^2)
            label: B
    answer: >-
      **B.** Hoeffding's bound $2e^{-2n\varepsilon^2}$ falls exponentially, while Chebyshev's
      $1/(4n\varepsilon^2)$ falls only as $1/n$. Chebyshev's can still be the smaller one for small $n$.

  # Test error

  - id: true-risk
    type: definition
    term: true risk
    definition: >-
      A predictor's expected loss on a fresh case from the distribution that generates the data:
      $R(h) = \E[\ell(h(X), Y)]$.
    notes: For a trained model it is also called the *generalisation error*.

  - id: empirical-risk
    type: definition
    term: empirical risk
    definition: >-
      A predictor's average loss over any given sample, whether used for training or for testing:
      $\hat{R}(h) = \frac{1}{n}\sum_{i=1}^{n} \ell(h(x_i), y_i)$.

  - id: derive-unbiased-test-error
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {R: probability, n: natural}
    question: |
      A classifier with true error rate $R$ was fixed before $n$ i.i.d. test cases were drawn. Its
      test error $\hat{R}$ is the fraction of them that it gets wrong.
    parts:
      - name: expectation
        ask: Derive $\E[\hat{R}]$.
        answer: R
        checks:
          - answer == mean(Binomial(n, R))/n
        mistakes:
          - answer: n*R
            why: That is the expected number of errors, not the expected fraction.
      - name: spread
        ask: Derive $\Var(\hat{R})$.
        answer: R*(1 - R)/n
        checks:
          - answer == variance(Binomial(n, R))/n^2
        mistakes:
          - answer: R*(1 - R)
            why: That is the variance of a single loss. Averaging divides it by $n$.
    hints:
      - Write $\hat{R}$ as an average of indicators.
      - Each indicator is Bernoulli with parameter $R$, because the classifier does not depend on the test cases.
    solution: |
      Let $Z_i$ be 1 if case $i$ is misclassified, and 0 otherwise. Then $\E[Z_i] = R$, so by linearity

      $$\E[\hat{R}] = \frac{1}{n}\sum_{i=1}^{n} \E[Z_i] = R$$

      The test error is unbiased. The $Z_i$ are independent, so their variances add:

      $$\Var(\hat{R}) = \frac{nR(1 - R)}{n^2} = \frac{R(1 - R)}{n}$$

  - id: held-out-error-with-guarantee
    type: computed
    tags: [exam]
    vars:
      n: choice(500, 1000, 2000, 2500, 4000)
      errors: n*between(0.06, 0.24, step=0.002)
      eps: between(0.02, 0.05, step=0.01)
    require:
      - 2 <= 2*n*eps^2 <= 6
    question: A classifier is trained and frozen. It then gets <<errors>> of <<n>> fresh i.i.d. test cases wrong.
    parts:
      - name: observed_rate
        ask: What is its empirical risk on the test set, under 0-1 loss?
        answer: errors/n
        checks:
          - (1 - answer)*n == n - errors
      - name: bound
        ask: By Hoeffding, at most how likely is a test set of this size to miss the true risk by $<<eps>>$ or more?
        answer: 2*exp(-2*n*eps^2)
        checks:
          - sqrt(ln(2/answer)/(2*n)) == eps
        mistakes:
          - answer: exp(-2*n*eps^2)
            why: The test error can be too high or too low, which brings a factor 2.
          - answer: 2*exp(-2*errors*eps^2)
            why: The sample size is the number of test cases, not the number of errors.
      - name: coverage
        ask: What confidence level does that guarantee for the interval $\hat{R} \pm <<eps>>$? Give it as a probability.
        answer: 1 - bound
        checks:
          - ln(2/(1 - answer))/(2*eps^2) == n
    examples:
      - name: held-out-error-guarantee
        given: {n: 2000, errors: 170, eps: 3/100}
        expect: {observed_rate: 17/200, bound: 0.0546474, coverage: 0.945353}
    hints:
      - The classifier is fixed, so its test losses are independent values in $[0, 1]$.
      - $P(|\hat{R} - R| \ge \varepsilon) \le 2e^{-2n\varepsilon^2}$, and the interval covers $R$ otherwise.
      - Here $2n\varepsilon^2 = 2 \times <<n>> \times <<eps>>^2$.
    solution: |
      $\hat{R} = <<errors>>/<<n>> = <<observed_rate>>$, and

      $$P(|\hat{R} - R| \ge <<eps>>) \le 2e^{-<<2*n*eps^2>>} <<equals(bound)>>$$

      So the interval from $<<observed_rate - eps>>$ to $<<observed_rate + eps>>$ has a confidence
      level of at least $1 - 2e^{-<<2*n*eps^2>>} \approx <<round(coverage, 4)>>$. The probability is over
      the draw of the test set.

  - id: lucky-test-set
    type: computed
    tags: [exam]
    vars:
      n: choice(10, 20, 25, 40, 50)
      errors: between(1, 2)
      p: between(0.1, 0.3, step=0.02)
    require:
      - errors + 1 <= n*p <= 9
    question: |
      A classifier's true error rate is $<<p>>$. On <<n>> i.i.d. test cases it makes only <<errors>>
      <<"error" if errors == 1 else "errors">>.
    parts:
      - name: observed_rate
        ask: What is the observed error rate?
        answer: errors/n
        checks:
          - (1 - answer)*n == n - errors
      - name: p_at_most
        ask: Without a normal approximation, how likely is a result this good or better?
        answer: cdf(Binomial(n, p), errors)
        checks:
          - answer == sum(binomial(n, k)*p^k*(1 - p)^(n - k) for k in range(errors + 1))
        mistakes:
          - answer: pmf(Binomial(n, p), errors)
            why: That is exactly this many errors. Add the smaller counts, down to zero.
    examples:
      - name: binomial-lower-tail
        given: {n: 400, errors: 36, p: 7/50}
        expect: {observed_rate: 9/100, p_at_most: 0.00156909}
    hints:
      - The number of errors $K$ is binomial, and you need its lower tail.
      - $P(K = k) = \binom{n}{k}p^k(1 - p)^{n - k}$.
      - Add the terms from $k = 0$ to $<<errors>>$, with $n = <<n>>$ and $p = <<p>>$.
    solution: |
      The observed rate is $<<errors>>/<<n>> = <<observed_rate>>$. The number of errors $K$ is binomial, so

      $$\begin{aligned} P(K \le <<errors>>) &= \sum_{k=0}^{<<errors>>} \binom{<<n>>}{k}\,<<p>>^k \times <<1 - p>>^{<<n>> - k} \\ &<<equals(p_at_most)>> \end{aligned}$$

  - id: hoeffding-on-training-error
    type: truefalse
    priority: 1
    tags: [exam]
    statement: >-
      The bound $2e^{-2n\varepsilon^2}$ applies to the gap between a fitted classifier's error on its
      $n$ i.i.d. training cases and its true error.
    answer: false
    reason: >-
      The classifier was chosen using those cases, so its losses on them are not independent draws
      with the true error as their mean. A memoriser has training error 0 however badly it generalises.
    hints:
      - Which variables are averaged in the training error? Test Hoeffding's assumptions on them.

  - id: hoeffding-several-models-formula
    type: cloze
    text: |
      You score $k$ fixed classifiers on $n$ i.i.d. test cases. To put every test error within
      $\varepsilon$ of its true error with probability at least $1 - \delta$, combine Hoeffding's
      inequality with {{c2::the union bound}}. It suffices that

      $$n \ge \frac{ {{c1::\ln(2k/\delta)}} }{2\varepsilon^2}$$
    wrong:
      c1: [$\ln(2/\delta)$, $\ln(2/(k\delta))$, $\ln(2/\delta)/k$]
      c2: [Jensen's inequality, Bayes' rule, the central limit theorem]

  - id: hoeffding-size-for-several-models
    type: computed
    tags: [exam]
    vars:
      k: choice(3, 4, 5, 8, 10, 20, 50, 100)
      eps: choice(0.02, 0.025, 0.04, 0.05, 0.1)
      delta: choice(0.01, 0.05, 0.1)
      real_threshold: ln(2*k/delta)/(2*eps^2)
      ratio_to_single: ln(2*k/delta)/ln(2/delta)
    question: |
      You will score <<k>> fixed classifiers on one i.i.d. test set. With probability at least
      $<<1 - delta>>$, every test error must be within $<<eps>>$ of that classifier's true error.
    parts:
      - name: n
        ask: By Hoeffding's inequality and the union bound, what is the least test-set size that suffices?
        answer: ceil(real_threshold)
        checks:
          - k*2*exp(-2*answer*eps^2) <= delta
          - k*2*exp(-2*(answer - 1)*eps^2) > delta
        mistakes:
          - answer: ceil(ln(2/delta)/(2*eps^2))
            why: That covers one classifier. Each of them is another chance to be misled.
          - answer: k*ceil(ln(2/delta)/(2*eps^2))
            why: The classifiers share the test set. Their number goes inside the logarithm.
    examples:
      - name: hoeffding-size-several-models
        given: {k: 5, eps: 1/20, delta: 1/20}
        expect: {real_threshold: 1059.66, n: 1060, ratio_to_single: 1.43629}
    hints:
      - Share the allowed failure probability $\delta$ among the $k$ classifiers.
      - $2ke^{-2n\varepsilon^2} \le \delta$ gives $n \ge \ln(2k/\delta)/(2\varepsilon^2)$.
      - Put in $k = <<k>>$, $\delta = <<delta>>$ and $\varepsilon = <<eps>>$, and round up.
    solution: |
      The chance that any estimate is off is at most $2ke^{-2n\varepsilon^2}$, so

      $$n \ge \frac{\ln(2 \times <<k>>/<<delta>>)}{2 \times <<eps>>^2} \approx <<round(real_threshold, 2)>>$$

      Rounding up gives $n = <<n>>$, only about <<round(ratio_to_single, 2)>> times what one classifier needs.

  - id: best-of-many-on-one-test-set
    type: pitfall
    question: >-
      You score 200 fixed classifiers on one test set of size $n$ and keep the best. What bounds the
      chance that the winner's test error is off by $\varepsilon$ or more?
    wrong: $2e^{-2n\varepsilon^2}$, since the winner is a single classifier.
    right: $200 \times 2e^{-2n\varepsilon^2}$, by the union bound over all the candidates.
    why: The test set chose the winner, so the winner was not fixed in advance. Its score tends to be optimistic.
