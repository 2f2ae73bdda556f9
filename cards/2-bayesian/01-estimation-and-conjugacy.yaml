bank: cardproof-ml
title: Estimation and conjugacy
deck: 2 Bayesian methods::2.1 Estimation and conjugacy
tags: [bayesian, estimation-and-conjugacy]

# The checks work from each model's own pmf or density, never from the update rule they test.
# In a derivation, `slope` is the derivative of the log-likelihood. One observation's share of it is
# linear in the sufficient statistic, so it is n times the share at that statistic's average.
# `line` is the slope of the log posterior with its denominators cleared.
functions:
  binomial_likelihood(t, N, data): prod(pmf(Binomial(N, t), x) for x in data)
  geometric_likelihood(t, data): prod(pmf(Geometric(t), x) for x in data)
  failures_likelihood(t, r, data): prod(pmf(NegativeBinomial(r, t), x) for x in data)
  poisson_likelihood(t, data): prod(pmf(Poisson(t), x) for x in data)
  exponential_likelihood(t, data): prod(pdf(Exponential(t), x) for x in data)
  around(t): '[t - 10^-6, t, t + 10^-6]'
  peaks(values): values[0] < values[1] > values[2]
  constant(values): all(v == values[0] for v in values)
  beta_slope(t, a, b): diff((a - 1)*ln(t) + (b - 1)*ln(1 - t), t)
  gamma_slope(t, a, b): diff((a - 1)*ln(t) - b*t, t)

cards:
  # Maximum likelihood

  - id: log-likelihood-term
    type: definition
    term: log-likelihood
    definition: >-
      The function $\ell(\theta) = \ln p(D \mid \theta)$ of the parameter, with the data $D$ held fixed. For
      i.i.d. data it is a sum with one term for each observation.

  - id: mle-term
    type: definition
    term: maximum-likelihood estimate (MLE)
    definition: The parameter value under which the observed data are most probable, $\argmax_\theta p(D \mid \theta)$.

  - id: logarithm-keeps-the-maximiser
    type: truefalse
    tags: [exam]
    statement: A positive likelihood and its logarithm are greatest at the same parameter value.
    answer: true
    reason: >-
      The logarithm is strictly increasing, so it keeps the order of any two values. It also turns a
      product into a sum, which is easier to differentiate.
    symbols: {u: positive, gain: positive}
    claim: ln(u*(1 + gain)) > ln(u)
    hints:
      - If $u < v$, how do $\ln u$ and $\ln v$ compare?

  - id: likelihood-integrates-to-one
    type: truefalse
    tags: [exam, lookalike]
    statement: The likelihood $p(D \mid \theta)$ is a probability density over $\theta$.
    answer: false
    reason: >-
      It is normalised over the data, not over the parameter. One success in one trial has the
      likelihood $\theta$, whose integral over $[0, 1]$ is $1/2$.
    claim: integrate(pmf(Bernoulli(t), 1), t, 0, 1) == 1
    hints:
      - Write down the likelihood of one success in one trial, and integrate it over $\theta$.

  - id: mle-method
    type: steps
    question: How do you find the MLE of a parameter from i.i.d. data, when the likelihood is smooth?
    steps:
      - Multiply the pmf or density over the observations.
      - Take the logarithm, and drop the terms without the parameter.
      - Differentiate with respect to the parameter.
      - Set the derivative to zero, and solve.
      - Confirm that this is a maximum, and that no end of the parameter's range does better.

  - id: bernoulli-mle-from-a-count
    type: computed
    vars:
      n: choice(8, 10, 16, 20, 25, 40)
      successes: between(2, n - 2)
    question: >-
      Of <<n>> cuttings, <<successes>> take root. Each does so independently with probability $\theta$. Find the
      MLE of $\theta$.
    answer: successes/n
    checks:
      - peaks([pmf(Binomial(n, t), successes) for t in around(answer)])
    mistakes:
      - answer: successes/(n - successes)
        why: Those are the odds. Divide by all the trials, not by the failures.
    examples:
      - name: bernoulli-mle
        given: {n: 10, successes: 7}
        expect: {answer: 7/10}
    hints:
      - Write down the probability of the results as a function of $\theta$.
      - With $S$ successes in $n$ trials, $\ell = S \ln\theta + (n - S) \ln(1 - \theta)$.
      - Solve $<<successes>>/\theta = <<n - successes>>/(1 - \theta)$.
    solution: |
      The likelihood is $\theta^<<successes>> (1 - \theta)^<<n - successes>>$. Its logarithm has the slope

      $$\frac{<<successes>>}{\theta} - \frac{<<n - successes>>}{1 - \theta}$$

      which changes from positive to negative at $\hat\theta = <<successes>>/<<n>> = <<answer>>$.

  - id: uniform-upper-end-mle
    type: pitfall
    question: The values 2, 3 and 10 are drawn independently from the uniform distribution on $[0, \theta]$. What is the MLE of $\theta$?
    wrong: There is none, since the slope of the likelihood $\theta^{-3}$ is never zero.
    right: $\hat\theta = 10$, the largest observation.
    why: >-
      The likelihood is 0 for $\theta < 10$ and $\theta^{-3}$ from there on, so it peaks at the jump. When the
      support depends on the parameter, sketch the likelihood before you differentiate.

  # From prior to posterior

  - id: posterior-is-proportional
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      As a function of the parameter, the posterior is

      $$p(\theta \mid D) \propto {{c1::p(D \mid \theta)\,p(\theta)}}$$

      The MAP estimate is its {{c2::mode}}.
    wrong:
      c1: [$p(D \mid \theta)/p(\theta)$, '$p(D \mid \theta)\,p(D)$', $p(\theta)/p(D \mid \theta)$]
      c2: [mean, median, variance]

  - id: map-estimate-term
    type: definition
    term: maximum a posteriori (MAP) estimate
    definition: The parameter value that maximises likelihood times prior, $\argmax_\theta p(D \mid \theta)\,p(\theta)$.

  - id: posterior-mean-term
    type: definition
    term: posterior mean
    definition: >-
      The estimate $\int \theta\,p(\theta \mid D)\,d\theta$, which has the least expected squared error once the data
      are known.

  - id: density-kernel-term
    type: definition
    term: kernel (of a density)
    definition: >-
      What is left of a density when every factor that does not involve its variable is dropped, such as
      $x^{a - 1} e^{-bx}$ for a Gamma.

  - id: normalising-constant-term
    type: definition
    term: normalising constant
    definition: The number by which a non-negative function is divided so that it integrates, or sums, to 1.

  - id: gamma-and-beta-functions
    type: cloze
    text: |
      The gamma function obeys $\Gamma(a + 1) = {{c1::a\,\Gamma(a)}}$, so $\Gamma(n) = {{c2::(n - 1)!}}$ for
      $n = 1, 2, \dots$ In its terms, the beta function is

      $$B(a, b) = {{c3::\frac{\Gamma(a)\,\Gamma(b)}{\Gamma(a + b)} }}$$
    wrong:
      c1: ['$(a + 1)\,\Gamma(a)$', '$(a - 1)\,\Gamma(a)$', $\Gamma(a) + 1$]
      c2: [$n!$, $(n + 1)!$, $(n - 2)!$]
      c3:
        - $\frac{\Gamma(a + b)}{\Gamma(a)\,\Gamma(b)}$
        - $\frac{\Gamma(a)\,\Gamma(b)}{\Gamma(ab)}$
        - $\frac{\Gamma(ab)}{\Gamma(a)\,\Gamma(b)}$

  - id: normalise-a-beta-kernel
    type: computed
    vars:
      j: between(1, 9)
      k: between(1, 9)
    require:
      - j + k <= 12
    question: A posterior on $[0, 1]$ has the density $c\,\theta^<<j>> (1 - \theta)^<<k>>$. Find $c$.
    answer: factorial(j + k + 1)/(factorial(j)*factorial(k))
    checks:
      # Expand the bracket, and integrate term by term.
      - answer*sum(binomial(k, i)*(-1)^i/(j + i + 1) for i in range(k + 1)) == 1
    mistakes:
      - answer: 1/beta(j, k)
        why: The Beta parameters are each one more than the exponents.
      - answer: binomial(j + k, j)
        why: That normalises a binomial pmf over the count, not a density over $\theta$.
    hints:
      - Recognise the kernel, and there is nothing to integrate.
      - $\theta^{a - 1} (1 - \theta)^{b - 1}$ integrates to $\Gamma(a)\Gamma(b)/\Gamma(a + b)$, and $\Gamma(n) = (n - 1)!$.
      - Here $a = <<j + 1>>$ and $b = <<k + 1>>$.
    solution: |
      This is the kernel of $\mathrm{Beta}(<<j + 1>>, <<k + 1>>)$, so

      $$c = \frac{1}{B(<<j + 1>>, <<k + 1>>)} = \frac{<<j + k + 1>>!}{<<j>>!\,<<k>>!} = <<answer>>$$

  - id: kernel-exponent-off-by-one
    type: pitfall
    priority: 1
    question: Which distribution has the kernel $\theta^4 (1 - \theta)^2$?
    wrong: $\mathrm{Beta}(4, 2)$
    right: $\mathrm{Beta}(5, 3)$
    why: The exponents are $a - 1$ and $b - 1$.

  - id: beta-and-gamma-modes
    type: cloze
    priority: 1
    text: |
      For $a, b > 1$, the mode of $\mathrm{Beta}(a, b)$ is ${{c1::\frac{a - 1}{a + b - 2} }}$. For $a \ge 1$, the
      mode of $\mathrm{Gamma}(a, b)$ with rate $b$ is ${{c2::\frac{a - 1}{b} }}$.
    wrong:
      c1: ['$\frac{a}{a + b}$', '$\frac{a - 1}{a + b - 1}$', '$\frac{a + 1}{a + b + 2}$']
      c2: ['$\frac{a}{b}$', '$\frac{a - 1}{b - 1}$', '$\frac{a}{b - 1}$']

  - id: derive-beta-and-gamma-modes
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {a: positive, b: positive, t: probability, u: positive}
    assume: [a > 1, b > 1]
    question: Let $a, b > 1$. Find each mode by differentiating the logarithm of the kernel.
    parts:
      - name: beta_mode
        ask: $\mathrm{Beta}(a, b)$
        answer: (a - 1)/(a + b - 2)
        checks:
          - subs(beta_slope(t, a, b), t, answer) == 0
        mistakes:
          - answer: a/(a + b)
            why: That is the mean.
      - name: gamma_mode
        ask: $\mathrm{Gamma}(a, b)$, with rate $b$
        answer: (a - 1)/b
        checks:
          - subs(gamma_slope(u, a, b), u, answer) == 0
        mistakes:
          - answer: (a - 1)*b
            why: That holds if $b$ is the scale.
    hints:
      - The kernels are $x^{a - 1} (1 - x)^{b - 1}$ and $x^{a - 1} e^{-bx}$.
      - Set the derivative of each logarithm to zero, and clear the denominators.
    solution: |
      For the Beta, the slope $\frac{a - 1}{x} - \frac{b - 1}{1 - x}$ is zero where $(a - 1)(1 - x) = (b - 1)x$, that is at
      $x = \frac{a - 1}{a + b - 2}$.

      For the Gamma, the slope $\frac{a - 1}{x} - b$ is zero at $x = \frac{a - 1}{b}$. Both slopes fall as $x$ grows, so both
      points are maxima.

  - id: posterior-mean-equals-mode
    type: truefalse
    tags: [exam, lookalike]
    statement: If the posterior has a single peak, the posterior mean and the MAP estimate are equal.
    answer: false
    reason: >-
      A skewed posterior separates them. $\mathrm{Beta}(2, 6)$ has its mode at $1/6$, but the long right tail
      pulls its mean to $1/4$.
    symbols: {j: natural, k: natural}
    claim: mean(Beta(j + 1, k + 1)) == mode(Beta(j + 1, k + 1))
    hints:
      - Compare the formulas for the mean and the mode of $\mathrm{Beta}(a, b)$.

  - id: flat-prior-map-is-mle
    type: truefalse
    priority: 1
    tags: [exam]
    statement: Under a prior that is constant over the parameter's whole range, the MAP estimate is the MLE.
    answer: true
    reason: Multiplying the likelihood by a constant does not move its peak.
    symbols: {successes: natural, failures: natural}
    instance: mode(Beta(1 + successes, 1 + failures)) == successes/(successes + failures)
    hints:
      - Write down the function that each estimate maximises.

  # Beta priors

  - id: conjugate-prior-term
    type: definition
    term: conjugate prior
    definition: >-
      A starting distribution for a parameter, from a family so matched to the likelihood that the
      posterior is always in that family too.

  - id: pseudocount-term
    type: definition
    term: pseudocount
    definition: >-
      A parameter of a prior that is added to an observed tally in the update, as though that many extra
      observations had been made.

  - id: conjugate-update-method
    type: steps
    question: How do you find the posterior under a conjugate prior, without integrating?
    steps:
      - Multiply the pmf or density over the observations.
      - Reduce this likelihood to the factors that involve the parameter.
      - Multiply the result by the prior's kernel.
      - Collect the exponents.
      - Match them with the family's kernel, and read off the new parameters.

  - id: derive-bernoulli-beta
    type: computed
    tags: [derivation]
    symbols: {theta: probability, n: natural, S: positive, a: positive, b: positive, x: nonnegative}
    assume: [S < n]
    vars:
      pmf: theta^x*(1 - theta)^(1 - x)
      slope: factor(n*subs(factor(diff(pmf, theta)/pmf), x, S/n))
      line: factor(theta*(1 - theta)*(slope + beta_slope(theta, a, b)))
    question: >-
      There are $S$ successes in $n$ independent trials, each with success probability $\theta$, and $0 < S < n$. The prior
      is $\mathrm{Beta}(a, b)$, and the posterior is $\mathrm{Beta}(A, B)$.
    parts:
      - name: ell
        ask: Give the log-likelihood of the sequence of results.
        answer: S*ln(theta) + (n - S)*ln(1 - theta)
        checks:
          - diff(answer, theta) == slope
          - subs(answer, theta, 1/2) == n*ln(subs(pmf, [theta, x], [1/2, 1]))
      - name: mle
        ask: Give the MLE.
        answer: S/n
        checks:
          - subs(slope, theta, answer) == 0
      - name: posterior_a
        ask: Give $A$.
        answer: a + S
        checks:
          - answer - 1 == subs(line, theta, 0)
        mistakes:
          - answer: a + S - 1
            why: That is the exponent of $\theta$. The parameter is one more.
      - name: posterior_b
        ask: Give $B$.
        answer: b + n - S
        checks:
          - expand(line) == (posterior_a - 1)*(1 - theta) - (answer - 1)*theta
        mistakes:
          - answer: b + n
            why: Only the failures are added to $b$.
    hints:
      - One trial $x \in \{0, 1\}$ has the probability $\theta^x (1 - \theta)^{1 - x}$.
      - Multiply the likelihood by $\theta^{a - 1} (1 - \theta)^{b - 1}$.
    solution: |
      The likelihood is $\theta^S (1 - \theta)^{n - S}$. Its logarithm has the slope
      $\frac{S}{\theta} - \frac{n - S}{1 - \theta}$, which is zero at $S/n$. With the prior,

      $$p(\theta \mid D) \propto \theta^{a + S - 1} (1 - \theta)^{b + n - S - 1}$$

      which is the kernel of $\mathrm{Beta}(a + S, b + n - S)$.

  - id: beta-update-rules
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      A $\mathrm{Beta}(a, b)$ prior on a success probability, after $S$ successes in $n$ trials, becomes
      $\mathrm{Beta}({{c1::a + S}}, {{c1::b + n - S}})$. The MLE is ${{c2::S/n}}$.
    wrong:
      c1: [$a + S$, $b + n - S$, $a + n$, $b + n$]
      c2: [$n/S$, $(a + S)/(a + b + n)$, $S/(n - S)$]

  - id: beta-update-in-numbers
    type: computed
    vars:
      a: between(2, 6)
      b: between(2, 6)
      n: between(8, 20)
      S: between(2, n - 2)
    question: >-
      Of <<n>> independent visitors, <<S>> sign up. The prior on the chance of signing up is
      $\mathrm{Beta}(<<a>>, <<b>>)$.
    parts:
      - name: posterior
        ask: The posterior is $\mathrm{Beta}(A, B)$. Give $(A, B)$.
        answer: '[a + S, b + n - S]'
        checks:
          - constant([pmf(Binomial(n, t), S)*pdf(Beta(a, b), t)/pdf(Beta(answer[0], answer[1]), t) for t in [0.2, 0.5, 0.7]])
        mistakes:
          - answer: '[a + S, b + n]'
            why: Only the visitors who did not sign up are added to the second parameter.
      - name: map
        ask: Find the MAP estimate.
        answer: (posterior[0] - 1)/(sum(posterior) - 2)
        checks:
          - peaks([pmf(Binomial(n, t), S)*pdf(Beta(a, b), t) for t in around(answer)])
        mistakes:
          - answer: posterior[0]/sum(posterior)
            why: That is the posterior mean. The MAP estimate is the mode.
    hints:
      - Count the successes and the failures.
      - Add them to the prior's parameters. The mode is $(A - 1)/(A + B - 2)$.
      - $A = <<a>> + <<S>>$ and $B = <<b>> + <<n - S>>$.
    solution: |
      With <<S>> successes and <<n - S>> failures, the posterior is $\mathrm{Beta}(<<posterior[0]>>, <<posterior[1]>>)$. Its mode is
      $<<posterior[0] - 1>>/<<sum(posterior) - 2>> <<equals(map)>>$.

  - id: error-hunt-beta-update
    type: choice
    tags: [faulty-step, error-hunt]
    shuffle: false
    vars:
      faulty: shuffled([1, 2, 3, 4])[:choice(0, 1, 2)]
      a: between(2, 6)
      b: between(2, 6)
      n: between(8, 15)
      S: between(2, n - 2)
      data: [S, n if 1 in faulty else n - S]
      kernel: '[a, b] if 2 in faulty else [a - 1, b - 1]'
      new: data + kernel + (0 if 3 in faulty else 1)
      estimate: fraction((new[0] - 1)/(sum(new) - 2) if 4 in faulty else new[0]/sum(new))
    require:
      - new[0] != new[1]
    question: |
      There are <<S>> successes in <<n>> independent trials, and the prior on $\theta$ is $\mathrm{Beta}(<<a>>, <<b>>)$. A student
      finds the posterior mean.

      1. The likelihood is proportional to $\theta^<<data[0]>> (1 - \theta)^<<data[1]>>$.
      2. The prior is proportional to $\theta^<<kernel[0]>> (1 - \theta)^<<kernel[1]>>$.
      3. Their product is the kernel of $\mathrm{Beta}(<<new[0]>>, <<new[1]>>)$.
      4. So the posterior mean is $<<estimate>>$.

      Which steps are wrong, if each may rely on the results before it? There may be none, or more than one.
    choices:
      - text: Step 1 is wrong.
        correct: sum(data) != n
        why: The power of $1 - \theta$ is the number of failures, <<n - S>>.
      - text: Step 2 is wrong.
        correct: kernel + 1 != [a, b]
        why: Each exponent is one less than its parameter, so they are <<a - 1>> and <<b - 1>>.
      - text: Step 3 is wrong.
        correct: new - 1 != data + kernel
        why: The exponents add up to <<data[0] + kernel[0]>> and <<data[1] + kernel[1]>>, and each parameter is one more.
      - text: Step 4 is wrong.
        correct: estimate != mean(Beta(new[0], new[1]))
        why: The mean is $A/(A + B) = <<new[0]>>/<<sum(new)>>$. Subtracting 1 from each parameter would give the mode.
      - text: No step is wrong.
        correct: len(faulty) == 0
    examples:
      - given: {faulty: [], a: 3, b: 5, n: 12, S: 4}
        expect: {answer: [false, false, false, false, true]}
      - given: {faulty: [1, 3], a: 4, b: 3, n: 14, S: 9}
        expect: {answer: [true, false, true, false, false]}
      - given: {faulty: [2, 4], a: 3, b: 5, n: 12, S: 4}
        expect: {answer: [false, true, false, true, false]}
      - given: {faulty: [4], a: 4, b: 3, n: 14, S: 9}
        expect: {answer: [false, false, false, true, false]}
    hints:
      - Keep apart the exponents of a kernel and the parameters of its distribution.
    notes: Worked without a slip, the posterior is $\mathrm{Beta}(<<a + S>>, <<b + n - S>>)$, with the mean $<<fraction((a + S)/(a + b + n))>>$.

  - id: tell-prior-likelihood-posterior
    type: choice
    tags: [exam, lookalike]
    shuffle: false
    figures:
      update:
        x: [0, 1]
        y: [0, 4.5]
        x_label: $\theta$
        curves:
          - {y: 'pdf(Beta(9, 3), x)', label: curve 1}
          - {y: 'pdf(Beta(3, 7), x)', label: curve 2}
          - {y: 'pdf(Beta(11, 9), x)', label: curve 3}
    question: |
      After 8 successes in 10 trials, the plot shows the prior, the posterior and the likelihood, each
      scaled to area 1. Which is the prior, and which the posterior?

      ![Three humps: curve 1 peaks at 0.8, curve 2 at 0.25 and curve 3 at 0.56](figure:update)
    choices:
      - text: Curve 1 is the prior, and curve 3 the posterior.
        why: Curve 1 peaks at $8/10$, so it is the likelihood.
      - text: Curve 2 is the prior, and curve 1 the posterior.
        why: Curve 1 peaks at the MLE. A prior that favours low values must pull the posterior below it.
      - text: Curve 2 is the prior, and curve 3 the posterior.
        correct: true
        why: The likelihood, curve 1, peaks at $8/10$, and the posterior is a compromise between it and the prior.
      - text: Curve 3 is the prior, and curve 2 the posterior.
        why: Mostly successes cannot move belief towards a lower $\theta$.

  - id: bernoulli-beta-exam
    type: computed
    tags: [exam, long]
    vars:
      a: between(2, 6)
      b: between(2, 6)
      n: between(8, 16)
      S: between(2, n - 2)
      A: a + S
      B: b + n - S
    question: >-
      A goalkeeper saves <<S>> of <<n>> penalties, each independently with probability $\theta$. The prior
      is $\mathrm{Beta}(<<a>>, <<b>>)$.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\theta^j (1 - \theta)^k$. Give $(j, k)$.
        answer: '[S, n - S]'
        checks:
          - constant([pmf(Binomial(n, t), S)/(t^answer[0]*(1 - t)^answer[1]) for t in [0.2, 0.5, 0.7]])
      - name: mle
        ask: Find the MLE.
        answer: S/n
        checks:
          - peaks([pmf(Binomial(n, t), S) for t in around(answer)])
      - name: posterior
        ask: The posterior is $\mathrm{Beta}(A, B)$. Give $(A, B)$.
        answer: '[A, B]'
        checks:
          - constant([pmf(Binomial(n, t), S)*pdf(Beta(a, b), t)/pdf(Beta(answer[0], answer[1]), t) for t in [0.2, 0.5, 0.7]])
        mistakes:
          - answer: '[A, b + n]'
            why: Only the penalties that were not saved are added to the second parameter.
      - name: map
        ask: Find the MAP estimate.
        answer: (A - 1)/(A + B - 2)
        checks:
          - peaks([pmf(Binomial(n, t), S)*pdf(Beta(a, b), t) for t in around(answer)])
        mistakes:
          - answer: A/(A + B)
            why: That is the posterior mean.
      - name: predictive
        ask: Averaging over the posterior, how likely is she to save the next one?
        answer: A/(A + B)
        checks:
          - answer == beta(a + S + 1, b + n - S)/beta(a + S, b + n - S)
        mistakes:
          - answer: map
            why: Averaging $\theta$ over the posterior gives its mean, not its mode.
    hints:
      - Count the successes and the failures.
      - Add them to the prior's parameters. The mode is $(A - 1)/(A + B - 2)$, and the mean is $A/(A + B)$.
      - $A = <<a>> + <<S>>$ and $B = <<b>> + <<n - S>>$.
    solution: |
      The likelihood $\theta^<<S>> (1 - \theta)^<<n - S>>$ peaks at $<<S>>/<<n>> <<equals(mle)>>$. Adding the counts to
      the prior gives $\mathrm{Beta}(<<A>>, <<B>>)$, whose mode is $<<A - 1>>/<<A + B - 2>> <<equals(map)>>$.

      The next penalty is saved with probability $\E[\theta \mid D] = <<A>>/<<A + B>> <<equals(predictive)>>$.

  - id: beta-posterior-always-narrower
    type: truefalse
    priority: 3
    tags: [exam]
    statement: Each further Bernoulli observation lowers the variance of a Beta posterior.
    answer: false
    reason: >-
      It falls on average, but a surprise can raise it. One success turns $\mathrm{Beta}(1, 10)$, of variance
      0.0069, into $\mathrm{Beta}(2, 10)$, of variance 0.0107.
    claim: variance(Beta(2, 10)) < variance(Beta(1, 10))
    hints:
      - The variance is $m(1 - m)/(a + b + 1)$, for the mean $m$. What can one observation do to each factor?

  - id: estimates-merge-with-data
    type: truefalse
    tags: [exam]
    statement: For Bernoulli trials under a fixed Beta prior, the gaps between the MLE, the MAP estimate and the posterior mean tend to 0 as $n$ grows.
    answer: true
    reason: >-
      They are $\frac{S}{n}$, $\frac{S + a - 1}{n + a + b - 2}$ and $\frac{S + a}{n + a + b}$. The prior adds fixed amounts to counts
      that keep growing.
    symbols: {n: positive, a: positive, b: positive, share: probability}
    claim: >-
      limit((share*n + a - 1)/(n + a + b - 2), n, oo) == share
      and limit((share*n + a)/(n + a + b), n, oo) == share
    hints:
      - Write all three in terms of $S$, $n$, $a$ and $b$, and divide above and below by $n$.

  - id: derive-binomial-beta
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {theta: probability, n: natural, N: natural, S: positive, a: positive, b: positive, x: nonnegative}
    assume: [S < n*N]
    vars:
      pmf: binomial(N, x)*theta^x*(1 - theta)^(N - x)
      slope: factor(n*subs(factor(diff(pmf, theta)/pmf), x, S/n))
      line: factor(theta*(1 - theta)*(slope + beta_slope(theta, a, b)))
    question: >-
      You observe $n$ independent $\mathrm{Binomial}(N, \theta)$ counts with sum $S$, where $N$ is known and $0 < S < nN$. The prior
      is $\mathrm{Beta}(a, b)$, and the posterior is $\mathrm{Beta}(A, B)$.
    parts:
      - name: ell
        ask: Give the log-likelihood as a function of $\theta$.
        answer: S*ln(theta) + (n*N - S)*ln(1 - theta)
        up_to: constant
        checks:
          - diff(answer, theta) == slope
      - name: mle
        ask: Give the MLE.
        answer: S/(n*N)
        checks:
          - subs(slope, theta, answer) == 0
        mistakes:
          - answer: S/n
            why: That is the mean count, which estimates $N\theta$.
      - name: posterior_a
        ask: Give $A$.
        answer: a + S
        checks:
          - answer - 1 == subs(line, theta, 0)
      - name: posterior_b
        ask: Give $B$.
        answer: b + n*N - S
        checks:
          - expand(line) == (posterior_a - 1)*(1 - theta) - (answer - 1)*theta
        mistakes:
          - answer: b + N - S
            why: Each of the $n$ counts stands for $N$ trials.
    hints:
      - The binomial coefficients do not involve $\theta$.
      - Altogether, how many trials are there, and how many fail?
    solution: |
      Without the binomial coefficients, the likelihood is $\theta^S (1 - \theta)^{nN - S}$, as for $nN$ single
      trials. Its logarithm has the slope $\frac{S}{\theta} - \frac{nN - S}{1 - \theta}$, which is zero at $S/(nN)$. With the prior,

      $$p(\theta \mid D) \propto \theta^{a + S - 1} (1 - \theta)^{b + nN - S - 1}$$

      which is the kernel of $\mathrm{Beta}(a + S, b + nN - S)$.

  - id: binomial-beta-exam
    type: computed
    tags: [exam, long]
    vars:
      trials: choice(6, 8, 10, 12)
      prior_a: between(2, 4)
      prior_b: between(2, 4)
      data: '[between(trials/2 - 2, trials/2 + 2) for _ in range(3)]'
      S: sum(data)
      F: len(data)*trials - S
      posterior_a: prior_a + S
      posterior_b: prior_b + F
      posterior_mean: posterior_a/(posterior_a + posterior_b)
    question: >-
      Three trays each hold <<trials>> seeds, and the numbers that sprout are <<data>>. Each seed sprouts
      independently with probability $\theta$, and the prior is $\mathrm{Beta}(<<prior_a>>, <<prior_b>>)$.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\theta^j (1 - \theta)^k$. Give $(j, k)$.
        answer: '[S, F]'
        checks:
          - constant([binomial_likelihood(t, trials, data)/(t^answer[0]*(1 - t)^answer[1]) for t in [0.2, 0.5, 0.7]])
      - name: mle
        ask: Find the MLE.
        answer: S/(S + F)
        checks:
          - peaks([binomial_likelihood(t, trials, data) for t in around(answer)])
        mistakes:
          - answer: S/3
            why: That is the mean count for a tray. Divide by the number of seeds.
      - name: posterior
        ask: The posterior is $\mathrm{Beta}(A, B)$. Give $(A, B)$.
        answer: '[posterior_a, posterior_b]'
        checks:
          - constant([binomial_likelihood(t, trials, data)*pdf(Beta(prior_a, prior_b), t)/pdf(Beta(answer[0], answer[1]), t) for t in [0.2, 0.5, 0.7]])
        mistakes:
          - answer: '[posterior_a - 1, posterior_b - 1]'
            why: Those are the exponents of the kernel. Each parameter is one more.
      - name: map
        ask: Find the MAP estimate.
        answer: (posterior_a - 1)/(posterior_a + posterior_b - 2)
        checks:
          - peaks([binomial_likelihood(t, trials, data)*pdf(Beta(prior_a, prior_b), t) for t in around(answer)])
      - name: predictive
        ask: Averaging over the posterior, how many seeds do you expect to sprout in a fourth such tray?
        answer: trials*posterior_mean
        checks:
          - answer == sum(k*binomial(trials, k)*beta(posterior_a + k, posterior_b + trials - k) for k in range(trials + 1))/beta(posterior_a, posterior_b)
    examples:
      - name: binomial-beta-update
        given: {trials: 10, prior_a: 2, prior_b: 2, data: [3, 5, 4]}
        expect: {mle: 2/5, posterior_a: 14, posterior_b: 20, posterior_mean: 7/17, map: 13/32}
    hints:
      - Pool the trays into one count of successes and one of failures.
      - Add them to the prior's parameters. The mode is $(A - 1)/(A + B - 2)$, and the mean is $A/(A + B)$.
      - Of <<S + F>> seeds, <<S>> sprout and <<F>> do not.
    solution: |
      Of <<S + F>> seeds, <<S>> sprout. The likelihood is proportional to $\theta^<<S>> (1 - \theta)^<<F>>$, and peaks at
      $<<S>>/<<S + F>> <<equals(mle)>>$.

      The posterior is $\mathrm{Beta}(<<posterior_a>>, <<posterior_b>>)$, with the mode
      $<<posterior_a - 1>>/<<posterior_a + posterior_b - 2>> <<equals(map)>>$. The expected count is <<trials>> times its mean:

      $$<<trials>> \cdot \frac{<<posterior_a>>}{<<posterior_a + posterior_b>>} <<equals(predictive)>>$$

  - id: derive-geometric-beta
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, n: natural, S: positive, a: positive, b: positive, k: natural}
    assume: [S > n]
    vars:
      pmf: p*(1 - p)^(k - 1)
      slope: factor(n*subs(factor(diff(pmf, p)/pmf), k, S/n))
      line: factor(p*(1 - p)*(slope + beta_slope(p, a, b)))
    question: >-
      You observe $n$ independent counts with sum $S > n$, each from the geometric pmf $p(1 - p)^{k - 1}$ on
      $k = 1, 2, \dots$ The prior on $p$ is $\mathrm{Beta}(a, b)$, and the posterior is $\mathrm{Beta}(A, B)$.
    parts:
      - name: ell
        ask: Give the log-likelihood.
        answer: n*ln(p) + (S - n)*ln(1 - p)
        checks:
          - diff(answer, p) == slope
          - subs(answer, p, 1/2) == S*ln(subs(pmf, [p, k], [1/2, 1]))
      - name: mle
        ask: Give the MLE.
        answer: n/S
        checks:
          - subs(slope, p, answer) == 0
        mistakes:
          - answer: S/n
            why: That is the mean count, which estimates $1/p$.
      - name: posterior_a
        ask: Give $A$.
        answer: a + n
        checks:
          - answer - 1 == subs(line, p, 0)
        mistakes:
          - answer: a + S
            why: Here $S$ counts trials. Each observation holds just one success.
      - name: posterior_b
        ask: Give $B$.
        answer: b + S - n
        checks:
          - expand(line) == (posterior_a - 1)*(1 - p) - (answer - 1)*p
        mistakes:
          - answer: b + S
            why: That holds if the counts are of failures, from 0. These include the success.
    examples:
      - name: symbolic-geometric-beta
        given: {pmf: p*(1-p)**(k-1)}
        expect: {mle: n/S, posterior_a: a+n, posterior_b: b+S-n}
    hints:
      - A count of $k$ stands for one success and $k - 1$ failures.
      - Total the successes and the failures, and multiply by $p^{a - 1} (1 - p)^{b - 1}$.
    solution: |
      The likelihood is $p^n (1 - p)^{S - n}$. Its logarithm has the slope $\frac{n}{p} - \frac{S - n}{1 - p}$, which
      is zero at $n/S$. The posterior is proportional to

      $$p^{a + n - 1} (1 - p)^{b + S - n - 1}$$

      which is the kernel of $\mathrm{Beta}(a + n, b + S - n)$.

  - id: geometric-beta-exam
    type: computed
    tags: [exam, long]
    vars:
      a: between(2, 4)
      b: between(2, 5)
      n: between(3, 5)
      data: '[between(1, 6) for _ in range(n)]'
      S: sum(data)
      A: a + n
      B: b + S - n
    require:
      - S > n + 2
    question: >-
      On <<n>> mornings, an old engine takes <<data>> attempts to start, counting the one that works. Each attempt works independently
      with probability $\theta$, and the prior is $\mathrm{Beta}(<<a>>, <<b>>)$.
    parts:
      - name: exponents
        ask: The likelihood is $\theta^j (1 - \theta)^k$. Give $(j, k)$.
        answer: '[n, S - n]'
        checks:
          - constant([geometric_likelihood(t, data)/(t^answer[0]*(1 - t)^answer[1]) for t in [0.2, 0.5, 0.7]])
        mistakes:
          - answer: '[n, S]'
            why: The last attempt of each morning is not a failure.
      - name: mle
        ask: Find the MLE.
        answer: n/S
        checks:
          - peaks([geometric_likelihood(t, data) for t in around(answer)])
        mistakes:
          - answer: S/n
            why: That is the mean number of attempts, which estimates $1/\theta$.
      - name: posterior
        ask: The posterior is $\mathrm{Beta}(A, B)$. Give $(A, B)$.
        answer: '[A, B]'
        checks:
          - constant([geometric_likelihood(t, data)*pdf(Beta(a, b), t)/pdf(Beta(answer[0], answer[1]), t) for t in [0.2, 0.5, 0.7]])
      - name: map
        ask: Find the MAP estimate.
        answer: (A - 1)/(A + B - 2)
        checks:
          - peaks([geometric_likelihood(t, data)*pdf(Beta(a, b), t) for t in around(answer)])
      - name: predictive
        ask: Averaging over the posterior, how likely is it to need more than two attempts tomorrow?
        answer: B*(B + 1)/((A + B)*(A + B + 1))
        checks:
          - answer == (1 - mean(Beta(A, B)))^2 + variance(Beta(A, B))
        mistakes:
          - answer: (B/(A + B))^2
            why: That squares the mean of $1 - \theta$. You need the mean of its square.
    hints:
      - Each morning has one success, and the other attempts are failures.
      - Add the successes and the failures to the prior's parameters. Two failures running have the probability $\frac{B}{A + B} \cdot \frac{B + 1}{A + B + 1}$.
      - There are <<n>> successes in <<S>> attempts.
    solution: |
      With <<n>> successes in <<S>> attempts, the likelihood is $\theta^<<n>> (1 - \theta)^<<S - n>>$, and it peaks at
      $<<n>>/<<S>> <<equals(mle)>>$. The posterior is $\mathrm{Beta}(<<A>>, <<B>>)$, with the mode
      $<<A - 1>>/<<A + B - 2>> <<equals(map)>>$.

      More than two attempts means two failures, and the first raises $B$ by one:

      $$\frac{<<B>>}{<<A + B>>} \cdot \frac{<<B + 1>>}{<<A + B + 1>>} <<equals(predictive)>>$$

  - id: derive-negative-binomial-beta
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, n: natural, r: natural, S: positive, a: positive, b: positive, k: nonnegative}
    vars:
      pmf: binomial(k + r - 1, k)*p^r*(1 - p)^k
      slope: factor(n*subs(factor(diff(pmf, p)/pmf), k, S/n))
      line: factor(p*(1 - p)*(slope + beta_slope(p, a, b)))
    question: >-
      You observe $n$ independent counts with sum $S > 0$, each from the pmf $\binom{k + r - 1}{k} p^r (1 - p)^k$ on
      $k = 0, 1, \dots$, with $r$ known. The prior on $p$ is $\mathrm{Beta}(a, b)$, and the posterior is $\mathrm{Beta}(A, B)$.
    parts:
      - name: ell
        ask: Give the log-likelihood as a function of $p$.
        answer: n*r*ln(p) + S*ln(1 - p)
        up_to: constant
        checks:
          - diff(answer, p) == slope
      - name: mle
        ask: Give the MLE.
        answer: n*r/(n*r + S)
        checks:
          - subs(slope, p, answer) == 0
        mistakes:
          - answer: S/(n*r + S)
            why: The counts are of failures, so that is the estimate of $1 - p$.
      - name: posterior_a
        ask: Give $A$.
        answer: a + n*r
        checks:
          - answer - 1 == subs(line, p, 0)
        mistakes:
          - answer: a + r
            why: Each of the $n$ observations holds $r$ successes.
      - name: posterior_b
        ask: Give $B$.
        answer: b + S
        checks:
          - expand(line) == (posterior_a - 1)*(1 - p) - (answer - 1)*p
    examples:
      - name: symbolic-negative-binomial-beta
        given: {pmf: 'binomial(k+r-1,k)*p**r*(1-p)**k'}
        expect: {mle: n*r/(n*r+S), posterior_a: a+n*r, posterior_b: b+S}
    hints:
      - A count of $k$ stands for $r$ successes and $k$ failures.
      - Drop the binomial coefficients, and multiply by $p^{a - 1} (1 - p)^{b - 1}$.
    solution: |
      Without the binomial coefficients, the likelihood is $p^{nr} (1 - p)^S$. Its logarithm has the slope
      $\frac{nr}{p} - \frac{S}{1 - p}$, which is zero at $nr/(nr + S)$. The posterior is proportional to

      $$p^{a + nr - 1} (1 - p)^{b + S - 1}$$

      which is the kernel of $\mathrm{Beta}(a + nr, b + S)$.

  - id: negative-binomial-beta-exam
    type: computed
    priority: 3
    tags: [exam, long]
    vars:
      a: between(2, 4)
      b: between(2, 5)
      r: between(2, 4)
      data: '[between(1, 7) for _ in range(3)]'
      S: sum(data)
      A: a + 3*r
      B: b + S
    question: >-
      Each day a fundraiser knocks on doors until <<r>> households have given. On three days, the numbers of
      refusals are <<data>>. Each household gives independently with probability $\theta$, and the prior is
      $\mathrm{Beta}(<<a>>, <<b>>)$.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\theta^j (1 - \theta)^k$. Give $(j, k)$.
        answer: '[3*r, S]'
        checks:
          - constant([failures_likelihood(t, r, data)/(t^answer[0]*(1 - t)^answer[1]) for t in [0.2, 0.5, 0.7]])
        mistakes:
          - answer: '[r, S]'
            why: There are <<r>> gifts on each of the three days.
      - name: mle
        ask: Find the MLE.
        answer: 3*r/(3*r + S)
        checks:
          - peaks([failures_likelihood(t, r, data) for t in around(answer)])
        mistakes:
          - answer: 3*r/S
            why: Divide by all the households, not just those that refused.
      - name: posterior
        ask: The posterior is $\mathrm{Beta}(A, B)$. Give $(A, B)$.
        answer: '[A, B]'
        checks:
          - constant([failures_likelihood(t, r, data)*pdf(Beta(a, b), t)/pdf(Beta(answer[0], answer[1]), t) for t in [0.2, 0.5, 0.7]])
      - name: map
        ask: Find the MAP estimate.
        answer: (A - 1)/(A + B - 2)
        checks:
          - peaks([failures_likelihood(t, r, data)*pdf(Beta(a, b), t) for t in around(answer)])
      - name: predictive
        ask: Averaging over the posterior, how likely is the next household to give?
        answer: A/(A + B)
        checks:
          - answer == beta(A + 1, B)/beta(A, B)
    hints:
      - Count the gifts and the refusals over all three days.
      - Add them to the prior's parameters. The mode is $(A - 1)/(A + B - 2)$, and the mean is $A/(A + B)$.
      - There are <<3*r>> gifts and <<S>> refusals.
    solution: |
      With <<3*r>> gifts and <<S>> refusals, the likelihood is proportional to $\theta^<<3*r>> (1 - \theta)^<<S>>$, and it
      peaks at $<<3*r>>/<<3*r + S>> <<equals(mle)>>$.

      The posterior is $\mathrm{Beta}(<<A>>, <<B>>)$, with the mode $<<A - 1>>/<<A + B - 2>> <<equals(map)>>$. The next
      household gives with probability $\E[\theta \mid D] = <<A>>/<<A + B>> <<equals(predictive)>>$.

  - id: stopping-rule-changes-posterior
    type: truefalse
    priority: 3
    tags: [exam]
    statement: >-
      Ann plans 12 trials and gets 3 successes. Ben plans to stop at his third success, which comes on trial 12.
      From the same prior, they reach different posteriors for the success probability.
    answer: false
    reason: >-
      Both likelihoods are a constant times $\theta^3 (1 - \theta)^9$. The constants differ, but they cancel when the
      posterior is normalised.
    symbols: {theta: probability}
    # The posteriors can differ only if the ratio of the likelihoods changes somewhere in (0, 1).
    claim: integrate(diff(pmf(Binomial(12, theta), 3)/pmf(NegativeBinomial(3, theta), 9), theta)^2, theta, 0, 1) > 0
    hints:
      - Write down each one's likelihood as a function of $\theta$.

  # Gamma priors

  - id: derive-poisson-gamma
    type: computed
    tags: [derivation]
    symbols: {lambda: positive, n: natural, S: positive, a: positive, b: positive, x: natural}
    vars:
      pmf: exp(-lambda)*lambda^x/factorial(x)
      slope: factor(n*subs(factor(diff(pmf, lambda)/pmf), x, S/n))
      line: factor(lambda*(slope + gamma_slope(lambda, a, b)))
    question: >-
      You observe $n$ independent $\mathrm{Poisson}(\lambda)$ counts with sum $S > 0$. The prior is $\mathrm{Gamma}(a, b)$
      and the posterior is $\mathrm{Gamma}(A, B)$, both by shape and rate.
    parts:
      - name: ell
        ask: Give the log-likelihood as a function of $\lambda$.
        answer: S*ln(lambda) - n*lambda
        up_to: constant
        checks:
          - diff(answer, lambda) == slope
      - name: mle
        ask: Give the MLE.
        answer: S/n
        checks:
          - subs(slope, lambda, answer) == 0
      - name: posterior_shape
        ask: Give $A$.
        answer: a + S
        checks:
          - answer - 1 == subs(line, lambda, 0)
        mistakes:
          - answer: a + n
            why: The power of $\lambda$ is the number of events, $S$.
      - name: posterior_rate
        ask: Give $B$.
        answer: b + n
        checks:
          - expand(line) == posterior_shape - 1 - answer*lambda
        mistakes:
          - answer: b + S
            why: Each observation brings one factor $e^{-\lambda}$, whatever its value.
    hints:
      - One count $x$ has the probability $e^{-\lambda} \lambda^x/x!$.
      - Multiply the likelihood by $\lambda^{a - 1} e^{-b\lambda}$.
    solution: |
      Without the factorials, the likelihood is $\lambda^S e^{-n\lambda}$. Its logarithm has the slope $S/\lambda - n$,
      which is zero at $S/n$. With the prior,

      $$p(\lambda \mid D) \propto \lambda^{a + S - 1} e^{-(b + n)\lambda}$$

      which is the kernel of $\mathrm{Gamma}(a + S, b + n)$.

  - id: poisson-gamma-exam
    type: computed
    tags: [exam, long]
    vars:
      prior_shape: between(2, 5)
      prior_rate: between(1, 3)
      data: '[between(0, 5) for _ in range(between(3, 5))]'
      n: len(data)
      S: sum(data)
      posterior_shape: prior_shape + S
      posterior_rate: prior_rate + n
      posterior_mean: posterior_shape/posterior_rate
    require:
      - S > n
    question: >-
      On <<n>> nights, a camera trap records <<data>> fox visits. The counts are independent and
      $\mathrm{Poisson}(\lambda)$, and the prior is Gamma with shape <<prior_shape>> and rate <<prior_rate>>.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\lambda^j e^{-k\lambda}$. Give $(j, k)$.
        answer: '[S, n]'
        checks:
          - constant([poisson_likelihood(t, data)/(t^answer[0]*exp(-answer[1]*t)) for t in [1, 2, 3]])
      - name: mle
        ask: Find the MLE.
        answer: S/n
        checks:
          - peaks([poisson_likelihood(t, data) for t in around(answer)])
      - name: posterior
        ask: Give the posterior's shape and rate, $(A, B)$.
        answer: '[posterior_shape, posterior_rate]'
        checks:
          - constant([poisson_likelihood(t, data)*pdf(Gamma(prior_shape, rate=prior_rate), t)/pdf(Gamma(answer[0], rate=answer[1]), t) for t in [1, 2, 3]])
        mistakes:
          - answer: '[prior_shape + n, prior_rate + S]'
            why: That is the update for exponential data. The visits go to the shape, and the nights to the rate.
      - name: map
        ask: Find the MAP estimate.
        answer: (posterior_shape - 1)/posterior_rate
        checks:
          - peaks([poisson_likelihood(t, data)*pdf(Gamma(prior_shape, rate=prior_rate), t) for t in around(answer)])
        mistakes:
          - answer: posterior_mean
            why: That is the posterior mean.
      - name: predictive
        ask: Averaging over the posterior, how likely is a night with no visit?
        answer: (posterior_rate/(posterior_rate + 1))^posterior_shape
        checks:
          # Bayes' rule solved for the evidence, which holds at any value of the parameter.
          - answer == pmf(Poisson(1), 0)*pdf(Gamma(posterior_shape, rate=posterior_rate), 1)/pdf(Gamma(posterior_shape, rate=posterior_rate + 1), 1)
        mistakes:
          - answer: exp(-posterior_mean)
            why: That treats the posterior mean as the known rate. Average $e^{-\lambda}$ over the posterior.
    examples:
      - name: poisson-gamma-update
        given: {prior_shape: 2, prior_rate: 1, data: [3, 1, 4, 2]}
        expect: {mle: 5/2, posterior_shape: 12, posterior_rate: 5, posterior_mean: 12/5, map: 11/5}
    hints:
      - Only the number of nights $n$ and the total $S$ matter.
      - $A = a + S$ and $B = b + n$. The mode is $(A - 1)/B$, and $\E[e^{-\lambda}] = (B/(B + 1))^A$.
      - $n = <<n>>$ and $S = <<S>>$.
    solution: |
      With <<S>> visits in <<n>> nights, the likelihood is proportional to $\lambda^<<S>> e^{-<<n>>\lambda}$, and it peaks at
      $<<S>>/<<n>> <<equals(mle)>>$. The posterior is $\mathrm{Gamma}(<<posterior_shape>>, <<posterior_rate>>)$, with the mode
      $<<posterior_shape - 1>>/<<posterior_rate>> <<equals(map)>>$. No visit has the probability

      $$\E[e^{-\lambda} \mid D] = \left(\frac{<<posterior_rate>>}{<<posterior_rate + 1>>}\right)^<<posterior_shape>> <<equals(predictive)>>$$

  - id: gamma-prior-given-by-scale
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      A Poisson rate has a Gamma prior with shape 3 and scale 2. Four counts add up to 10. Which
      step towards the posterior mean is the first to go wrong?
    choices:
      - text: The likelihood is proportional to $\lambda^{10} e^{-4\lambda}$.
        why: The total is the power, and each count brings one $e^{-\lambda}$.
      - text: The prior is proportional to $\lambda^2 e^{-2\lambda}$.
        correct: true
        why: A scale of 2 is a rate of $1/2$, so the kernel is $\lambda^2 e^{-\lambda/2}$. The posterior mean is $13/4.5$.
      - text: Their product is the kernel of a Gamma with shape 13 and rate 6.
        why: This follows from the step before.
      - text: The posterior mean is $13/6$.
        why: This follows too, since the mean is shape over rate.
      - text: No step goes wrong.

  - id: derive-exponential-gamma
    type: computed
    tags: [derivation]
    symbols: {lambda: positive, n: natural, S: positive, a: positive, b: positive, x: positive}
    vars:
      pdf: lambda*exp(-lambda*x)
      slope: factor(n*subs(factor(diff(pdf, lambda)/pdf), x, S/n))
      line: factor(lambda*(slope + gamma_slope(lambda, a, b)))
    question: >-
      You observe $n$ independent times with sum $S$, each exponential with rate $\lambda$. The prior is
      $\mathrm{Gamma}(a, b)$ and the posterior is $\mathrm{Gamma}(A, B)$, both by shape and rate.
    parts:
      - name: ell
        ask: Give the log-likelihood.
        answer: n*ln(lambda) - lambda*S
        checks:
          - diff(answer, lambda) == slope
          - subs(answer, lambda, 1) == n*ln(subs(pdf, [lambda, x], [1, S/n]))
      - name: mle
        ask: Give the MLE.
        answer: n/S
        checks:
          - subs(slope, lambda, answer) == 0
        mistakes:
          - answer: S/n
            why: That is the mean time, which estimates $1/\lambda$.
      - name: posterior_shape
        ask: Give $A$.
        answer: a + n
        checks:
          - answer - 1 == subs(line, lambda, 0)
        mistakes:
          - answer: a + S
            why: Each observation brings one factor $\lambda$, whatever its value.
      - name: posterior_rate
        ask: Give $B$.
        answer: b + S
        checks:
          - expand(line) == posterior_shape - 1 - answer*lambda
    hints:
      - One time $x$ has the density $\lambda e^{-\lambda x}$.
      - Multiply the likelihood by $\lambda^{a - 1} e^{-b\lambda}$.
    solution: |
      The likelihood is $\lambda^n e^{-\lambda S}$. Its logarithm has the slope $n/\lambda - S$, which is zero at $n/S$.
      With the prior,

      $$p(\lambda \mid D) \propto \lambda^{a + n - 1} e^{-(b + S)\lambda}$$

      which is the kernel of $\mathrm{Gamma}(a + n, b + S)$.

  - id: gamma-update-rules
    type: cloze
    priority: 1
    tags: [lookalike]
    text: |
      A $\mathrm{Gamma}(a, b)$ prior (shape, rate) meets $n$ observations with sum $S$:

      | Model | MLE | Posterior |
      | --- | --- | --- |
      | Poisson | ${{c1::S/n}}$ | $\mathrm{Gamma}({{c2::a + S, b + n}})$ |
      | Exponential | ${{c1::n/S}}$ | $\mathrm{Gamma}({{c2::a + n, b + S}})$ |
    wrong:
      c1: [$S/n$, $n/S$, $(a + S)/(b + n)$, $(a + n)/(b + S)$]
      c2: ['$a + S, b + n$', '$a + n, b + S$', '$a + S, b + n - S$', '$a + n, b + 1/S$']
    notes: In both, the number of events goes to the shape, and the time spent watching goes to the rate.

  - id: gamma-update-in-numbers
    type: computed
    tags: [lookalike]
    vars:
      a: between(2, 5)
      b: between(1, 4)
      data: '[between(2, 7) for _ in range(3)]'
      are_counts: choice(true, false)
      S: sum(data)
    question: >-
      Three independent <<"Poisson counts" if are_counts else "exponential waiting times">> with rate $\lambda$ are <<data>>.
      The prior on $\lambda$ is Gamma with shape <<a>> and rate <<b>>. Give the posterior's shape and rate.
    answer: '[a + S, b + 3] if are_counts else [a + 3, b + S]'
    checks:
      - >-
        constant([(poisson_likelihood(t, data) if are_counts else exponential_likelihood(t, data))
        *pdf(Gamma(a, rate=b), t)/pdf(Gamma(answer[0], rate=answer[1]), t) for t in [1, 2, 3]])
    mistakes:
      - answer: '[a + 3, b + S] if are_counts else [a + S, b + 3]'
        why: That swaps the two models. The number of events goes to the shape, and the time taken to the rate.
    hints:
      - Write the likelihood as $\lambda^j e^{-k\lambda}$.
      - Multiplying by the prior adds $j$ to the shape and $k$ to the rate.
      - There are 3 observations, and their sum is <<S>>.
    solution: |
      The likelihood is proportional to $\lambda^<<answer[0] - a>> e^{-<<answer[1] - b>>\lambda}$. So the shape is
      $<<a>> + <<answer[0] - a>> = <<answer[0]>>$, and the rate is $<<b>> + <<answer[1] - b>> = <<answer[1]>>$.

  - id: exponential-gamma-exam
    type: computed
    tags: [exam, long]
    vars:
      prior_shape: between(2, 4)
      prior_rate: between(3, 9)
      data: '[between(1, 6) for _ in range(between(3, 5))]'
      t: between(2, 4)
      n: len(data)
      S: sum(data)
      prior_mode: (prior_shape - 1)/prior_rate
      posterior_shape: prior_shape + n
      posterior_rate: prior_rate + S
      posterior_mean: posterior_shape/posterior_rate
      map_plug_in: exp(-t*(posterior_shape - 1)/posterior_rate)
    question: >-
      The gaps between calls to a help desk are <<data>> minutes. They are independent and exponential with
      rate $\lambda$, and the prior is Gamma with shape <<prior_shape>> and rate <<prior_rate>>.
    parts:
      - name: exponents
        ask: The likelihood is $\lambda^j e^{-k\lambda}$. Give $(j, k)$.
        answer: '[n, S]'
        checks:
          - constant([exponential_likelihood(u, data)/(u^answer[0]*exp(-answer[1]*u)) for u in [1, 2, 3]])
      - name: mle
        ask: Find the MLE.
        answer: n/S
        checks:
          - peaks([exponential_likelihood(u, data) for u in around(answer)])
        mistakes:
          - answer: S/n
            why: That is the mean gap, which estimates $1/\lambda$.
      - name: posterior
        ask: Give the posterior's shape and rate, $(A, B)$.
        answer: '[posterior_shape, posterior_rate]'
        checks:
          - constant([exponential_likelihood(u, data)*pdf(Gamma(prior_shape, rate=prior_rate), u)/pdf(Gamma(answer[0], rate=answer[1]), u) for u in [1, 2, 3]])
        mistakes:
          - answer: '[prior_shape + S, prior_rate + n]'
            why: That is the update for Poisson counts. The number of gaps goes to the shape, and their total to the rate.
      - name: map
        ask: Find the MAP estimate.
        answer: (posterior_shape - 1)/posterior_rate
        checks:
          - peaks([exponential_likelihood(u, data)*pdf(Gamma(prior_shape, rate=prior_rate), u) for u in around(answer)])
        mistakes:
          - answer: posterior_mean
            why: That is the posterior mean.
      - name: predictive
        ask: Averaging over the posterior, how likely is the next gap to exceed <<t>> minutes?
        answer: (posterior_rate/(posterior_rate + t))^posterior_shape
        checks:
          - answer == (1 - cdf(Exponential(1), t))*pdf(Gamma(posterior_shape, rate=posterior_rate), 1)/pdf(Gamma(posterior_shape, rate=posterior_rate + t), 1)
        mistakes:
          - answer: map_plug_in
            why: That treats the MAP estimate as the known rate. Average $e^{-\lambda t}$ over the posterior.
    examples:
      - name: exponential-gamma-update
        given: {prior_shape: 2, prior_rate: 4, data: [1, 3, 2, 2]}
        expect: {prior_mode: 1/4, mle: 1/2, posterior_shape: 6, posterior_rate: 12, posterior_mean: 1/2, map: 5/12}
      - name: exponential-gamma-predictive
        given: {prior_shape: 2, prior_rate: 4, data: [1, 3, 2, 2], t: 2}
        expect: {predictive: 46656/117649, map_plug_in: 0.434598}
    hints:
      - Only the number of gaps $n$ and their total $S$ matter.
      - $A = a + n$ and $B = b + S$. The mode is $(A - 1)/B$, and $\E[e^{-\lambda t}] = (B/(B + t))^A$.
      - $n = <<n>>$, $S = <<S>>$ and $t = <<t>>$.
    solution: |
      The likelihood $\lambda^<<n>> e^{-<<S>>\lambda}$ peaks at $<<n>>/<<S>> <<equals(mle)>>$. The posterior is
      $\mathrm{Gamma}(<<posterior_shape>>, <<posterior_rate>>)$, with the mode $<<posterior_shape - 1>>/<<posterior_rate>> <<equals(map)>>$. Then

      $$P(X > <<t>> \mid D) = \left(\frac{<<posterior_rate>>}{<<posterior_rate + t>>}\right)^<<posterior_shape>> <<equals(predictive)>>$$

      Treating the MAP estimate as the known rate would give about <<sig(map_plug_in, 3)>>.

  - id: derive-gompertz-gamma
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {eta: positive, n: natural, T: positive, a: positive, b: positive, x: positive}
    assume: [T > n]
    vars:
      pdf: eta*exp(eta + x - eta*exp(x))
      slope: n*subs(diff(ln(pdf), eta), x, ln(T/n))
      line: factor(eta*(slope + gamma_slope(eta, a, b)))
    question: >-
      You observe $n$ independent values from the Gompertz density $\eta \exp(\eta + x - \eta e^x)$ on $x > 0$.
      Let $T = \sum_i e^{x_i}$. The prior on $\eta$ is $\mathrm{Gamma}(a, b)$ and the posterior is $\mathrm{Gamma}(A, B)$,
      both by shape and rate.
    parts:
      - name: ell
        ask: Give the log-likelihood as a function of $\eta$.
        answer: n*ln(eta) - eta*(T - n)
        up_to: constant
        checks:
          - diff(answer, eta) == slope
        mistakes:
          - answer: n*ln(eta) - eta*T
            why: Each factor $e^\eta$ involves the parameter, so it cannot be dropped.
      - name: mle
        ask: Give the MLE.
        answer: n/(T - n)
        checks:
          - subs(slope, eta, answer) == 0
      - name: posterior_shape
        ask: Give $A$.
        answer: a + n
        checks:
          - answer - 1 == subs(line, eta, 0)
      - name: posterior_rate
        ask: Give $B$.
        answer: b + T - n
        checks:
          - expand(line) == posterior_shape - 1 - answer*eta
    examples:
      - name: symbolic-gompertz-gamma
        given: {pdf: eta*exp(eta+x-eta*exp(x))}
        expect: {mle: n/(T-n), posterior_shape: a+n, posterior_rate: b+T-n}
    hints:
      - Write the density as $e^x \cdot \eta e^{-\eta(e^x - 1)}$.
      - Multiply $n$ of these by $\eta^{a - 1} e^{-b\eta}$, and collect the exponents.
    solution: |
      Without the factors $e^{x_i}$, the likelihood is $\eta^n e^{-\eta(T - n)}$. This is an exponential
      likelihood for the values $e^{x_i} - 1$, so it peaks at $n/(T - n)$. With the prior,

      $$p(\eta \mid D) \propto \eta^{a + n - 1} e^{-(b + T - n)\eta}$$

      which is the kernel of $\mathrm{Gamma}(a + n, b + T - n)$.

  - id: gompertz-gamma-exam
    type: computed
    priority: 3
    tags: [exam, long]
    vars:
      a: between(2, 4)
      b: between(1, 5)
      n: between(4, 8)
      T: between(2*n, 4*n)
      # One sample with this statistic, for the checks: equal values of exp(x).
      u: T/n
      A: a + n
      B: b + T - n
    question: >-
      The lifetimes of <<n>> gaskets, in years, are independent with the density
      $\eta \exp(\eta + x - \eta e^x)$ on $x > 0$. They give $\sum_i e^{x_i} = <<T>>$. The prior on $\eta$ is Gamma with
      shape <<a>> and rate <<b>>.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\eta^j e^{-k\eta}$. Give $(j, k)$.
        answer: '[n, T - n]'
        checks:
          - constant([(h*u*exp(h - h*u))^n/(h^answer[0]*exp(-answer[1]*h)) for h in [1, 2, 3]])
        mistakes:
          - answer: '[n, T]'
            why: Each factor $e^\eta$ involves the parameter, so it cannot be dropped.
      - name: mle
        ask: Find the MLE.
        answer: n/(T - n)
        checks:
          - peaks([h*u*exp(h - h*u) for h in around(answer)])
      - name: posterior
        ask: Give the posterior's shape and rate, $(A, B)$.
        answer: '[A, B]'
        checks:
          - constant([(h*u*exp(h - h*u))^n*pdf(Gamma(a, rate=b), h)/pdf(Gamma(answer[0], rate=answer[1]), h) for h in [1, 2, 3]])
      - name: map
        ask: Find the MAP estimate.
        answer: (A - 1)/B
        checks:
          - peaks([(h*u*exp(h - h*u))^n*pdf(Gamma(a, rate=b), h) for h in around(answer)])
        mistakes:
          - answer: A/B
            why: That is the posterior mean.
      - name: predictive
        ask: Given $\eta$, a gasket outlasts $\ln 2$ years with probability $e^{-\eta}$. Average this over the posterior.
        answer: (B/(B + 1))^A
        checks:
          - answer == exp(-1)*pdf(Gamma(A, rate=B), 1)/pdf(Gamma(A, rate=B + 1), 1)
    hints:
      - Keep only the factors with $\eta$. Each lifetime gives $\eta e^{-\eta(e^x - 1)}$.
      - With $k = \sum_i (e^{x_i} - 1)$, $A = a + n$ and $B = b + k$. Also $\E[e^{-\eta}] = (B/(B + 1))^A$.
      - $k = <<T>> - <<n>>$.
    solution: |
      Since $\sum_i (e^{x_i} - 1) = <<T - n>>$, the likelihood is proportional to $\eta^<<n>> e^{-<<T - n>>\eta}$, and it peaks at
      $<<n>>/<<T - n>> <<equals(mle)>>$. The posterior is $\mathrm{Gamma}(<<A>>, <<B>>)$, with the mode $<<A - 1>>/<<B>> <<equals(map)>>$. Then

      $$\E[e^{-\eta} \mid D] = \left(\frac{<<B>>}{<<B + 1>>}\right)^<<A>> <<equals(predictive)>>$$

  - id: derive-power-density-gamma
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {eta: positive, n: natural, T: positive, a: positive, b: positive, x: probability}
    vars:
      pdf: eta*x^(eta - 1)
      slope: factor(n*subs(factor(diff(pdf, eta)/pdf), x, exp(-T/n)))
      line: factor(eta*(slope + gamma_slope(eta, a, b)))
    question: >-
      You observe $n$ independent values from the density $\eta x^{\eta - 1}$ on $0 < x < 1$. Let
      $T = -\sum_i \ln x_i$. The prior on $\eta$ is $\mathrm{Gamma}(a, b)$ and the posterior is $\mathrm{Gamma}(A, B)$, both by
      shape and rate.
    parts:
      - name: ell
        ask: Give the log-likelihood as a function of $\eta$.
        answer: n*ln(eta) - eta*T
        up_to: constant
        checks:
          - diff(answer, eta) == slope
      - name: mle
        ask: Give the MLE.
        answer: n/T
        checks:
          - subs(slope, eta, answer) == 0
      - name: posterior_shape
        ask: Give $A$.
        answer: a + n
        checks:
          - answer - 1 == subs(line, eta, 0)
      - name: posterior_rate
        ask: Give $B$.
        answer: b + T
        checks:
          - expand(line) == posterior_shape - 1 - answer*eta
        mistakes:
          - answer: b - T
            why: The minus sign is already part of $T$, which is positive.
    hints:
      - Write $x^{\eta - 1}$ as $e^{\eta \ln x}/x$.
      - Multiply $n$ densities by $\eta^{a - 1} e^{-b\eta}$, and collect the exponents.
    solution: |
      Without the factors $1/x_i$, the likelihood is $\eta^n e^{-\eta T}$. This is an exponential likelihood
      for the values $-\ln x_i$, so it peaks at $n/T$. With the prior,

      $$p(\eta \mid D) \propto \eta^{a + n - 1} e^{-(b + T)\eta}$$

      which is the kernel of $\mathrm{Gamma}(a + n, b + T)$.

  - id: power-density-gamma-exam
    type: computed
    priority: 3
    tags: [exam, long]
    vars:
      n: between(4, 9)
      T: between(2, 6)
      prior_shape: between(2, 4)
      prior_rate: between(1, 3)
      # One sample with this statistic, for the checks: n equal values.
      x: exp(-T/n)
      posterior_shape: prior_shape + n
      posterior_rate: prior_rate + T
      posterior_mean: posterior_shape/posterior_rate
    question: >-
      The fill levels of <<n>> tanks are independent with the density $\eta x^{\eta - 1}$ on $0 < x < 1$. They give
      $\sum_i \ln x_i = <<-T>>$. The prior on $\eta$ is Gamma with shape <<prior_shape>> and rate <<prior_rate>>.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\eta^j e^{-k\eta}$. Give $(j, k)$.
        answer: '[n, T]'
        checks:
          - constant([(h*x^(h - 1))^n/(h^answer[0]*exp(-answer[1]*h)) for h in [1, 2, 3]])
      - name: mle
        ask: Find the MLE.
        answer: n/T
        checks:
          - peaks([h*x^(h - 1) for h in around(answer)])
        mistakes:
          - answer: T/n
            why: The slope of the log-likelihood is $n/\eta - k$, so $n$ goes on top.
      - name: posterior
        ask: Give the posterior's shape and rate, $(A, B)$.
        answer: '[posterior_shape, posterior_rate]'
        checks:
          - constant([(h*x^(h - 1))^n*pdf(Gamma(prior_shape, rate=prior_rate), h)/pdf(Gamma(answer[0], rate=answer[1]), h) for h in [1, 2, 3]])
      - name: map
        ask: Find the MAP estimate.
        answer: (posterior_shape - 1)/posterior_rate
        checks:
          - peaks([(h*x^(h - 1))^n*pdf(Gamma(prior_shape, rate=prior_rate), h) for h in around(answer)])
        mistakes:
          - answer: posterior_mean
            why: That is the posterior mean.
      - name: predictive
        ask: Given $\eta$, a tank is under half full with probability $2^{-\eta}$. Average this over the posterior.
        answer: (posterior_rate/(posterior_rate + ln(2)))^posterior_shape
        checks:
          - answer == 0.5*pdf(Gamma(posterior_shape, rate=posterior_rate), 1)/pdf(Gamma(posterior_shape, rate=posterior_rate + ln(2)), 1)
    examples:
      - name: power-density-gamma-update
        given: {n: 4, T: 2, prior_shape: 2, prior_rate: 2}
        expect: {mle: 2, posterior_shape: 6, posterior_rate: 4, posterior_mean: 3/2, map: 5/4}
    hints:
      - Write $x^\eta$ as $e^{\eta \ln x}$.
      - With $k = -\sum_i \ln x_i$, $A = a + n$ and $B = b + k$. Also $\E[e^{-\eta t}] = (B/(B + t))^A$.
      - $n = <<n>>$, $k = <<T>>$ and $t = \ln 2$.
    solution: |
      The likelihood is proportional to $\eta^<<n>> e^{-<<T>>\eta}$, and it peaks at $<<n>>/<<T>> <<equals(mle)>>$. The posterior is
      $\mathrm{Gamma}(<<posterior_shape>>, <<posterior_rate>>)$, with the mode $<<posterior_shape - 1>>/<<posterior_rate>> <<equals(map)>>$.
      Since $2^{-\eta} = e^{-\eta \ln 2}$, its average is

      $$\left(\frac{<<posterior_rate>>}{<<posterior_rate>> + \ln 2}\right)^<<posterior_shape>> <<equals(predictive)>>$$

  # Dirichlet priors

  - id: derive-categorical-dirichlet
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {N_1: natural, N_2: natural, N_3: natural, alpha_1: positive, alpha_2: positive, alpha_3: positive, u: probability, v: probability, w: probability}
    vars:
      ell: N_1*ln(u) + N_2*ln(v) + N_3*ln(w)
    question: >-
      Independent draws fall $N_1$, $N_2$ and $N_3$ times into three categories with probabilities
      $\theta_1, \theta_2, \theta_3$. The prior is $\mathrm{Dir}(\alpha_1, \alpha_2, \alpha_3)$.
    parts:
      - name: mle
        ask: Give the MLE of $\theta_1$.
        answer: N_1/(N_1 + N_2 + N_3)
        checks:
          # The other two categories share what is left, in any fixed proportion v.
          - subs(diff(N_1*ln(u) + N_2*ln((1 - u)*v) + N_3*ln((1 - u)*(1 - v)), u), u, answer) == 0
      - name: posterior_1
        ask: The posterior is $\mathrm{Dir}(A_1, A_2, A_3)$. Give $A_1$.
        answer: alpha_1 + N_1
        checks:
          - (answer - 1)/u == diff(ell + ln(u^(alpha_1 - 1)*v^(alpha_2 - 1)*w^(alpha_3 - 1)), u)
        mistakes:
          - answer: alpha_1 + N_1 - 1
            why: That is the exponent of $\theta_1$. The parameter is one more.
    hints:
      - The likelihood is $\prod_j \theta_j^{N_j}$.
      - The probabilities must add up to 1, so maximise with a Lagrange multiplier.
    solution: |
      Maximise $\sum_j N_j \ln\theta_j - \lambda(\sum_j \theta_j - 1)$. Each slope is zero at $\theta_j = N_j/\lambda$, and these
      add up to 1 only if $\lambda = N_1 + N_2 + N_3$. With the prior,

      $$p(\theta \mid D) \propto \prod_j \theta_j^{\alpha_j + N_j - 1}$$

      which is the kernel of a Dirichlet with parameters $\alpha_j + N_j$.

  - id: dirichlet-update-rule
    type: cloze
    text: |
      In $n$ categorical draws, category $j$ occurs $N_j$ times. Its MLE is ${{c1::N_j/n}}$. A Dirichlet
      prior with parameters $\alpha_j$ becomes a Dirichlet posterior with parameters ${{c2::\alpha_j + N_j}}$.
    wrong:
      c1: [$n/N_j$, $(N_j + 1)/n$, $N_j/(n - 1)$]
      c2: [$\alpha_j + N_j/n$, $\alpha_j + N_j - 1$, $\alpha_j N_j$]

  - id: categorical-dirichlet-exam
    type: computed
    tags: [exam, long]
    vars:
      alpha: '[between(2, 4) for _ in range(3)]'
      counts: '[between(5, 12), between(2, 8), between(1, 4)]'
      n: sum(counts)
      A: alpha + counts
      total: sum(A)
      grid: [[0.2, 0.3, 0.5], [0.1, 0.7, 0.2], [0.6, 0.1, 0.3], [0.3, 0.3, 0.4]]
    question: >-
      A café sells <<counts[0]>> coffees, <<counts[1]>> teas and <<counts[2]>> hot <<"chocolate" if counts[2] == 1 else "chocolates">>. Orders are independent, with
      probabilities $\theta_1, \theta_2, \theta_3$ in that order. The prior is $\mathrm{Dir}<<alpha>>$.
    parts:
      - name: exponents
        ask: The likelihood is proportional to $\theta_1^i \theta_2^j \theta_3^k$. Give $(i, j, k)$.
        answer: counts
        checks:
          - constant([pmf(Multinomial(n, t), counts)/prod(t^answer) for t in grid])
      - name: mle
        ask: Find the MLE of $\theta_1$.
        answer: counts[0]/n
        checks:
          - peaks([pmf(Multinomial(n, [t, (1 - t)/2, (1 - t)/2]), counts) for t in around(answer)])
      - name: posterior
        ask: Give the three parameters of the Dirichlet posterior.
        answer: A
        checks:
          - constant([pmf(Multinomial(n, t), counts)*pdf(Dirichlet(alpha), t)/pdf(Dirichlet(answer), t) for t in grid])
      - name: map
        ask: Find $\theta_1$ at the mode of the joint posterior.
        answer: (A[0] - 1)/(total - 3)
        checks:
          - peaks([pdf(Dirichlet(A), [t, (1 - t)/2, (1 - t)/2]) for t in around(answer)])
        mistakes:
          - answer: (A[0] - 1)/(total - 2)
            why: One comes off each parameter, and there are three of them.
      - name: predictive
        ask: Averaging over the posterior, how likely is the next order to be a tea?
        answer: A[1]/total
        checks:
          - answer == grid[0][1]*pdf(Dirichlet(A), grid[0])/pdf(Dirichlet(A + [0, 1, 0]), grid[0])
    hints:
      - Treat the prior's parameters as earlier orders.
      - $A_j = \alpha_j + N_j$, with total $A_0$. The mode is $(A_j - 1)/(A_0 - 3)$, and the mean is $A_j/A_0$.
      - There are <<n>> orders, and $A_0 = <<total>>$.
    solution: |
      Each probability is raised to its own count, $<<counts>>$, so the MLE of $\theta_1$ is
      $<<counts[0]>>/<<n>> <<equals(mle)>>$. The posterior is $\mathrm{Dir}<<A>>$, and its mode has
      $\theta_1 = <<A[0] - 1>>/<<total - 3>> <<equals(map)>>$.

      A tea comes next with probability $\E[\theta_2 \mid D] = <<A[1]>>/<<total>> <<equals(predictive)>>$.

  - id: dirichlet-update-in-numbers
    type: computed
    vars:
      alpha: [between(1, 4), between(1, 4), between(1, 4)]
      counts: [between(2, 9), between(2, 9), between(2, 9)]
      A: alpha + counts
    question: >-
      A traffic light is found red <<counts[0]>> times, amber <<counts[1]>> times and green <<counts[2]>> times,
      independently. The prior on the three probabilities, in that order, is $\mathrm{Dir}<<alpha>>$. What is the
      posterior mean of the probability of red?
    answer: A[0]/sum(A)
    checks:
      # Red against the rest is a Bernoulli trial, with a Beta prior.
      - >-
        answer == integrate(t*pmf(Binomial(sum(counts), t), counts[0])*pdf(Beta(alpha[0], alpha[1] + alpha[2]), t), t, 0, 1)
        /integrate(pmf(Binomial(sum(counts), t), counts[0])*pdf(Beta(alpha[0], alpha[1] + alpha[2]), t), t, 0, 1)
    mistakes:
      - answer: counts[0]/sum(counts)
        why: That is the MLE, which leaves the prior out.
    hints:
      - The prior's parameters act as counts.
      - The posterior is $\mathrm{Dir}(\alpha_j + N_j)$, and each mean is one parameter over their sum.
      - The posterior is $\mathrm{Dir}<<A>>$.
    solution: Adding the counts gives $\mathrm{Dir}<<A>>$, in which red has the mean $<<A[0]>>/<<sum(A)>> <<equals(answer)>>$.

  # Choosing the conjugate prior

  - id: conjugate-pairs
    type: cloze
    tags: [lookalike]
    text: |
      | Unknown parameter | Conjugate prior |
      | --- | --- |
      | Bernoulli or binomial $p$ | {{c1::Beta}} |
      | Geometric or negative binomial $p$ | {{c2::Beta}} |
      | Poisson or exponential rate | {{c3::Gamma}} |
      | Categorical probabilities | {{c4::Dirichlet}} |
      | Gaussian mean, variance known | {{c5::Gaussian}} |
      | Gaussian precision, mean known | {{c6::Gamma}} |
    wrong:
      c5: [Beta, Gamma, Dirichlet]
    notes: Each prior has the form that the likelihood has as a function of the parameter.

  - id: choose-conjugate-prior-method
    type: steps
    question: How do you find a conjugate prior for a likelihood that you have not met before?
    steps:
      - Write down the likelihood of $n$ observations.
      - Drop the factors that do not involve the parameter.
      - In what is left, replace the summaries of the data, such as $n$ and $\sum_i x_i$, by free constants.
      - Find the family of densities in the parameter that has this kernel.

  - id: match-conjugate-priors
    type: matching
    question: Match each unknown with the family of its usual conjugate prior.
    pairs:
      - {left: The chance that an advert is clicked, right: Beta}
      - {left: The rate of Poisson arrivals at a queue, right: Gamma}
      - {left: The probabilities of a loaded die's six faces, right: Dirichlet}
      - {left: The mean of Gaussian readings of known variance, right: Gaussian}
      - {left: The rate of exponential lifetimes, right: Gamma}
    extra: [Poisson, Binomial]
    hints:
      - A prior is a distribution of the parameter, not of the data. Which values can each parameter take?

  - id: conjugate-prior-from-the-kernel
    type: computed
    vars:
      form: between(0, 2)
      j: between(2, 9)
      k: between(2, 9)
      # The likelihood at four equally spaced values of the parameter, and its product with each kind of prior.
      grid: [0.2, 0.4, 0.6, 0.8]
      likelihood: '[[t^j*(1 - t)^k, t^j*exp(-k*t), exp(j*t - k*t^2)][form] for t in grid]'
      posteriors: >-
        [[pdf(Beta(2, 3), t)/pdf(Beta(2 + j, 3 + k), t) for t in grid],
         [pdf(Gamma(2, rate=3), t)/pdf(Gamma(2 + j, rate=3 + k), t) for t in grid],
         [pdf(Normal(0, var=1), t)/pdf(Normal(j/(1 + 2*k), var=1/(1 + 2*k)), t) for t in grid]]
    symbols: {theta: positive}
    question: |
      As a function of the parameter $\theta$, a likelihood is proportional to

      $$<<[theta^j*(1 - theta)^k, theta^j*exp(-k*theta), exp(j*theta - k*theta^2)][form]>>$$

      Which family of priors is conjugate to it?
    answer: '["Beta", "Gamma", "Gaussian"][form]'
    options: [Beta, Gamma, Gaussian]
    checks:
      - constant(likelihood*posteriors[index(["Beta", "Gamma", "Gaussian"], answer)])
    hints:
      - Read the likelihood as if it were a density of $\theta$.
      - Write down the kernel of each family. Which keeps its form when it is multiplied by this?
    solution: |
      The kernels are $\theta^{a - 1}(1 - \theta)^{b - 1}$ for a Beta, $\theta^{a - 1} e^{-b\theta}$ for a Gamma, and the
      exponential of a downward parabola for a Gaussian. This likelihood has the form of a <<answer>> kernel, so
      multiplying such a prior by it changes only the prior's parameters.

  - id: conjugate-prior-for-a-new-model
    type: choice
    tags: [exam]
    question: >-
      Wind speeds are independent, with the density $2\theta x\,e^{-\theta x^2}$ on $x > 0$. Which family of priors on
      $\theta > 0$ is conjugate?
    choices:
      - text: Gamma
        correct: true
        why: In $\theta$, the likelihood is proportional to $\theta^n e^{-\theta \sum_i x_i^2}$, which is a Gamma kernel.
      - text: Gaussian
        why: The exponent is quadratic in the data $x$, but linear in the parameter $\theta$.
      - text: Beta
        why: A Beta kernel has no factor $e^{-c\theta}$, and it confines $\theta$ to $[0, 1]$.
      - text: Exponential
        why: The factor $\theta^n$ takes the posterior out of that family.
    hints:
      - Multiply $n$ such densities, and keep the factors that hold $\theta$.

  - id: conjugate-prior-has-the-family-of-the-data
    type: pitfall
    question: Counts are $\mathrm{Poisson}(\lambda)$. Which family is the conjugate prior for $\lambda$?
    wrong: Poisson, so that it matches the likelihood.
    right: Gamma, since the likelihood is proportional to $\lambda^S e^{-n\lambda}$.
    why: It is the prior and the *posterior* that share a family. They describe the parameter, which here is any positive number.

  - id: bayes-needs-a-conjugate-prior
    type: truefalse
    tags: [exam]
    statement: Bayes' rule gives a valid posterior only if the prior is conjugate to the likelihood.
    answer: false
    reason: >-
      Conjugacy only makes the posterior easy to write down. With another prior it is still likelihood times prior,
      normalised, though the integral may have to be done numerically.
    hints:
      - Which properties of the prior does the proof of Bayes' rule use?

  # Why conjugacy works

  - id: sufficient-statistic-term
    type: definition
    term: sufficient statistic
    definition: >-
      A summary of the data that holds all they say about the parameter: samples with the same summary
      have proportional likelihoods.

  - id: same-total-same-posterior
    type: truefalse
    tags: [exam]
    statement: Under an i.i.d. Poisson model, the samples $(0, 0, 9)$ and $(3, 3, 3)$ turn any one prior into the same posterior.
    answer: true
    reason: >-
      Both likelihoods are proportional to $\lambda^9 e^{-3\lambda}$, since the sum is sufficient. The first sample may
      make you doubt the model, but within it the two say the same about $\lambda$.
    symbols: {lambda: positive}
    claim: diff(poisson_likelihood(lambda, [0, 0, 9])/poisson_likelihood(lambda, [3, 3, 3]), lambda) == 0
    hints:
      - Write down each sample's likelihood, and keep the factors that hold $\lambda$.

  - id: exponential-family-term
    type: definition
    term: exponential family
    definition: >-
      A set of distributions of the form $h(x) \exp(\eta(\theta)\,T(x) - A(\theta))$, in which the parameter meets
      the data only through the product $\eta(\theta)\,T(x)$, a dot product if these are vectors.
    notes: >-
      For i.i.d. data, $\sum_i T(x_i)$ is sufficient. A prior proportional to $\exp(\eta(\theta)\,\tau - \nu A(\theta))$ is
      conjugate: the update adds that sum to $\tau$, and $n$ to $\nu$.

  - id: derive-bernoulli-family-form
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {theta: probability}
    question: Write the Bernoulli pmf $\theta^x (1 - \theta)^{1 - x}$ as $\exp(\eta x - A)$.
    parts:
      - name: eta
        ask: Give $\eta$ in terms of $\theta$.
        answer: ln(theta/(1 - theta))
        checks:
          - exp(answer) == pmf(Bernoulli(theta), 1)/pmf(Bernoulli(theta), 0)
        mistakes:
          - answer: ln(theta)
            why: The factor $(1 - \theta)^{1 - x}$ involves $x$ too.
      - name: A
        ask: Give $A$ in terms of $\theta$.
        answer: -ln(1 - theta)
        checks:
          - exp(-answer) + exp(eta - answer) == 1
    hints:
      - Take the logarithm, and collect the terms in $x$.
      - The coefficient of $x$ is $\eta$, and the rest is $-A$.
    solution: |
      The logarithm of the pmf is

      $$x \ln\frac{\theta}{1 - \theta} + \ln(1 - \theta)$$

      So $\eta$ is the log-odds and $A = -\ln(1 - \theta)$, with $T(x) = x$ and $h(x) = 1$.

  - id: uniform-is-exponential-family
    type: truefalse
    tags: [exam]
    statement: The uniform distributions on $[0, \theta]$, for $\theta > 0$, form an exponential family.
    answer: false
    reason: >-
      Their support moves with $\theta$. In $h(x) \exp(\eta(\theta)\,T(x) - A(\theta))$ only $h(x)$ can be zero, so all
      members of an exponential family have the same support.
    # Were it one, its members would all be positive at the same points.
    claim: (pdf(Uniform(0, 1), 1.5) > 0) == (pdf(Uniform(0, 2), 1.5) > 0)
    hints:
      - Where is each density zero? Which factor of the family's form can be zero?
