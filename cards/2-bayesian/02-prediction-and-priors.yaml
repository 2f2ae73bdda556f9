bank: cardproof-ml
title: Prediction and priors
deck: 2 Bayesian methods::2.2 Prediction and priors
tags: [bayesian, prediction-and-priors]

functions:
  draws_likelihood(size, data): prod(1/size if x <= size else 0 for x in data)

cards:
  # The posterior predictive

  - id: posterior-predictive-term
    type: definition
    term: posterior predictive distribution
    definition: >-
      The distribution of a new observation given the data so far, with the unknown parameter
      integrated out.

  - id: plug-in-prediction-term
    type: definition
    term: plug-in prediction
    definition: >-
      Forecasting with $p(x \mid \hat\theta)$, as if one estimate of the parameter were known to be the true value.

  - id: posterior-predictive-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      If observations are independent given $\theta$, the posterior predictive is

      $$p(x \mid D) = \int {{c1::p(x \mid \theta)\,p(\theta \mid D)}}\,d\theta$$

      For a Bernoulli trial with the posterior $\mathrm{Beta}(A, B)$, the chance of success is ${{c2::A/(A + B)}}$.
    wrong:
      c1:
        - $p(x \mid \theta)\,p(\theta)$
        - $p(x \mid \theta)\,p(D \mid \theta)$
        - $p(\theta \mid x)\,p(\theta \mid D)$
      c2: [$B/(A + B)$, $(A - 1)/(A + B - 2)$, $(A + 1)/(A + B + 2)$]

  - id: predictive-as-normaliser-ratio
    type: steps
    tags: [proof]
    question: How do you work out a posterior predictive in a conjugate model, without doing an integral?
    steps:
      - Write $p(x \mid D) = \int p(x \mid \theta)\,p(\theta \mid D)\,d\theta$, with the posterior as a kernel over its normalising constant.
      - Take that constant, and every other factor without $\theta$, outside the integral.
      - Recognise what is left inside as the family's kernel, updated by $x$.
      - Replace the integral by that kernel's normalising constant.
      - Simplify the ratio of the new constant to the old.
    hints:
      - Look at the integrand as a function of $\theta$. Where have you met its form before?

  - id: derive-beta-predictive
    type: computed
    tags: [derivation]
    symbols: {A: positive, B: positive}
    question: Trials are independent given their success probability $\theta$, which has the posterior $\mathrm{Beta}(A, B)$.
    parts:
      - name: one
        ask: Derive the probability that the next trial succeeds.
        answer: A/(A + B)
        checks:
          - answer == integrate(t*t^(A - 1)*(1 - t)^(B - 1), t, 0, 1)/beta(A, B)
      - name: two
        ask: Derive the probability that the next two both succeed.
        answer: A*(A + 1)/((A + B)*(A + B + 1))
        checks:
          - answer == integrate(t^2*t^(A - 1)*(1 - t)^(B - 1), t, 0, 1)/beta(A, B)
        mistakes:
          - answer: (A/(A + B))^2
            why: The trials are independent only given $\theta$. The first success makes the second likelier.
    hints:
      - Average $\theta$, and then $\theta^2$, over the posterior.
      - Each integral is a beta function. Simplify with $\Gamma(a + 1) = a\,\Gamma(a)$.
    solution: |
      Multiplying the kernel by $\theta^k$ raises $A$ by $k$, so $\E[\theta^k \mid D]$ is a ratio of two
      normalising constants:

      $$\frac{\Gamma(A + k)\,\Gamma(B)}{\Gamma(A + B + k)} \cdot \frac{\Gamma(A + B)}{\Gamma(A)\,\Gamma(B)}$$

      By $\Gamma(a + 1) = a\,\Gamma(a)$, this is $\frac{A}{A + B}$ for $k = 1$, and
      $\frac{A}{A + B} \cdot \frac{A + 1}{A + B + 1}$ for $k = 2$.

  - id: next-trial-equals-mean-plug-in
    type: truefalse
    tags: [exam, lookalike]
    statement: For a single Bernoulli trial, plugging in the posterior mean gives exactly the posterior predictive.
    answer: true
    reason: >-
      The probability of success is $\theta$ itself, so its average over the posterior is the posterior mean. This
      relies on linearity in $\theta$, and fails for two trials.
    symbols: {A: positive, B: positive}
    instance: integrate(t^A*(1 - t)^(B - 1), t, 0, 1)/beta(A, B) == mean(Beta(A, B))
    hints:
      - Write the predictive probability of a success as an integral over $\theta$.

  - id: predictive-equals-plug-in
    type: truefalse
    priority: 1
    tags: [exam, lookalike]
    statement: Whatever the model, the posterior predictive is its distribution with $\theta$ set to the posterior mean.
    answer: false
    reason: >-
      It averages $p(x \mid \theta)$, not $\theta$. With a uniform posterior, two successes running have the probability
      $\E[\theta^2] = 1/3$, where the plug-in gives $1/4$.
    claim: integrate(t^2, t, 0, 1) == mean(Beta(1, 1))^2
    hints:
      - Work out both for the event that the next two Bernoulli trials succeed.

  - id: derive-poisson-predictive
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {A: positive, B: positive, k: natural}
    question: >-
      A Poisson rate $\lambda$ has a Gamma posterior with shape $A$ and rate $B$. Derive the predictive
      probability that the next count is $k$.
    answer: gamma(A + k)*B^A/(gamma(A)*factorial(k)*(B + 1)^(A + k))
    checks:
      - answer == integrate(exp(-u)*u^k/factorial(k)*B^A*u^(A - 1)*exp(-B*u)/gamma(A), u, 0, oo)
    hints:
      - Multiply $e^{-\lambda} \lambda^k/k!$ by the posterior density, and integrate over $\lambda$.
      - The kernel $\lambda^{a - 1} e^{-b\lambda}$ integrates to $\Gamma(a)/b^a$.
    solution: |
      Taking the constants outside leaves

      $$\frac{B^A}{\Gamma(A)\,k!} \int_0^\infty \lambda^{A + k - 1} e^{-(B + 1)\lambda}\,d\lambda$$

      The integrand is a Gamma kernel, so the integral is $\Gamma(A + k)/(B + 1)^{A + k}$. The result is a negative
      binomial pmf with $r = A$ and $p = B/(B + 1)$.

  - id: poisson-predictive-against-plug-in
    type: computed
    tags: [exam, lookalike]
    vars:
      A: between(3, 9)
      B: between(2, 5)
      k: between(1, 4)
    question: >-
      A lift's breakdowns per month are Poisson. Their rate has a Gamma posterior with shape <<A>> and
      rate <<B>>. Find the probability of exactly <<k>> next month.
    parts:
      - name: predictive
        ask: Use the posterior predictive.
        answer: binomial(A + k - 1, k)*B^A/(B + 1)^(A + k)
        checks:
          # Bayes' rule solved for the evidence, which holds at any value of the parameter.
          - answer == pmf(Poisson(1), k)*pdf(Gamma(A, rate=B), 1)/pdf(Gamma(A + k, rate=B + 1), 1)
        mistakes:
          - answer: pmf(Poisson(A/B), k)
            why: That is the plug-in value, which ignores the doubt about the rate.
      - name: plug_in
        ask: Plug in the posterior mean instead.
        answer: exp(-A/B)*(A/B)^k/factorial(k)
        checks:
          - answer == cdf(Poisson(mean(Gamma(A, rate=B))), k) - cdf(Poisson(mean(Gamma(A, rate=B))), k - 1)
    hints:
      - The first averages the Poisson pmf over the posterior. The second evaluates it at one rate.
      - The predictive is $\frac{\Gamma(A + k)\,B^A}{\Gamma(A)\,k!\,(B + 1)^{A + k}}$, and the posterior mean is $A/B$.
      - $A = <<A>>$, $B = <<B>>$ and $k = <<k>>$, with $\Gamma(n) = (n - 1)!$.
    solution: |
      The predictive probability is

      $$\frac{<<A + k - 1>>!}{<<A - 1>>!\,<<k>>!} \cdot \frac{<<B>>^<<A>>}{<<B + 1>>^<<A + k>>} <<equals(predictive)>>$$

      With the rate fixed at $\lambda = <<A/B>>$, it would be $e^{-\lambda} \lambda^<<k>>/<<k>>! <<equals(plug_in)>>$.

  - id: poisson-predictive-is-wider
    type: truefalse
    tags: [exam]
    figures:
      spread:
        x: [-0.5, 12.5]
        x_label: count
        y_label: probability
        points:
          - {x: range(13), y: '[pmf(NegativeBinomial(3, 1/2), k) for k in range(13)]', label: predictive}
          - {x: range(13), y: '[pmf(Poisson(3), k) for k in range(13)]', label: plug-in, hollow: true}
    statement: With a Gamma posterior on a Poisson rate, the predictive variance of the next count exceeds its predictive mean.
    answer: true
    reason: >-
      With shape $A$ and rate $B$, the mean is $A/B$ and the variance is $A/B + A/B^2$. The extra term is the
      posterior variance of the rate, which a plug-in leaves out.
    notes: |
      For the posterior $\mathrm{Gamma}(3, 1)$, both distributions have mean 3:

      ![The predictive has more mass than the plug-in at 0 and 1 and from 6 upwards](figure:spread)
    symbols: {A: positive, B: positive}
    claim: variance(NegativeBinomial(A, B/(B + 1))) > mean(NegativeBinomial(A, B/(B + 1)))
    hints:
      - Use $\Var(X) = \E[\Var(X \mid \lambda)] + \Var(\E[X \mid \lambda])$.

  - id: derive-exponential-predictive-tail
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {A: positive, B: positive, t: positive}
    question: >-
      Waiting times are exponential with rate $\lambda$, which has a Gamma posterior with shape $A$ and rate $B$.
      Derive the predictive probability that the next wait exceeds $t$.
    answer: (B/(B + t))^A
    checks:
      - answer == integrate(exp(-u*t)*B^A*u^(A - 1)*exp(-B*u)/gamma(A), u, 0, oo)
    mistakes:
      - answer: exp(-t*A/B)
        why: That plugs in the posterior mean. Average $e^{-\lambda t}$ itself.
    hints:
      - Given $\lambda$, the probability is $e^{-\lambda t}$.
      - The kernel $\lambda^{a - 1} e^{-b\lambda}$ integrates to $\Gamma(a)/b^a$.
    solution: |
      Averaging $e^{-\lambda t}$ over the posterior gives

      $$\frac{B^A}{\Gamma(A)} \int_0^\infty \lambda^{A - 1} e^{-(B + t)\lambda}\,d\lambda$$

      The integral is $\Gamma(A)/(B + t)^A$, which leaves $(B/(B + t))^A$. This tail falls like a power of $t$, more slowly
      than any plug-in exponential.

  - id: gamma-predictive-formulas
    type: cloze
    text: |
      Let a rate have the posterior $\mathrm{Gamma}(A, B)$, by shape and rate. The next Poisson count has

      $$P(k \mid D) = \frac{\Gamma(A + k)}{\Gamma(A)\,k!} \cdot {{c1::\frac{B^A}{(B + 1)^{A + k} } }}$$

      For exponential data instead, $P(X > t \mid D) = {{c2::(B/(B + t))^A}}$.
    wrong:
      c1:
        - $\frac{B^k}{(B + 1)^{A + k}}$
        - $\frac{B^A}{(B + k)^{A + 1}}$
        - $\frac{B^k}{(B + k)^{A + 1}}$
      c2: [$(t/(B + t))^A$, '$e^{-At/B}$', $(A/(A + t))^B$]

  - id: zero-count-problem-term
    type: definition
    term: zero-count (black swan) problem
    definition: >-
      The fault of maximum likelihood that an outcome missing from the sample is predicted to be
      impossible.

  - id: no-failure-seen-yet
    type: pitfall
    question: A new backup script has run 4 times, and has never failed. With a uniform prior on its failure probability, how likely is the next run to fail?
    wrong: $0/4 = 0$
    right: $1/6$, the mean of the $\mathrm{Beta}(1, 5)$ posterior.
    why: >-
      Zero is the MLE, and here also the MAP estimate. The predictive averages over every failure
      probability that four good runs leave plausible.

  # Bets

  - id: bet-value-formula
    type: cloze
    text: |
      A bet wins $g$ with probability $p$, and otherwise loses $l$. Its expected value is
      ${{c1::pg - (1 - p)\,l}}$, which is positive exactly when $p > {{c2::l/(g + l)}}$.
    wrong:
      c1: ['$pg + (1 - p)\,l$', $pg - l$, '$(1 - p)\,g - pl$']
      c2: [$g/(g + l)$, $(l - g)/(g + l)$, $g/l$]
    notes: If the chance of winning depends on an unknown parameter, $p$ is the posterior predictive probability.

  - id: bet-on-the-next-toss
    type: computed
    tags: [exam]
    vars:
      a: between(1, 4)
      n: between(5, 12)
      S: between(2, n - 1)
      gain: between(2, 10)
      loss: between(2, 10)
    require:
      - abs(value) > 0.1
    question: >-
      A drawing pin lands point up in <<S>> of <<n>> independent tosses. Your prior for its chance of doing so was
      $\mathrm{Beta}(<<a>>, <<a>>)$. You are offered £<<gain>> if the next toss lands point up, but must pay £<<loss>> if not.
    parts:
      - name: p
        ask: Find the predictive probability that you win.
        answer: (a + S)/(2*a + n)
        checks:
          - answer == beta(a + S + 1, a + n - S)/beta(a + S, a + n - S)
        mistakes:
          - answer: S/n
            why: That is the MLE, which ignores the prior.
      - name: value
        ask: Find the expected value of the bet, in pounds.
        answer: p*gain - (1 - p)*loss
        tolerance: 2 dp
        checks:
          - answer == mean(concat([gain for _ in range(a + S)], [-loss for _ in range(a + n - S)]))
        mistakes:
          - answer: p*gain - loss
            why: You pay only when you lose.
      - name: decision
        ask: To maximise your expected money, what should you do?
        answer: label("accept") if value > 0 else label("decline")
        options: [accept, decline]
        checks:
          - (answer == "accept") == ((a + S)/(a + n - S) > loss/gain)
    hints:
      - Update the prior first, then weigh the two outcomes.
      - With the posterior $\mathrm{Beta}(A, B)$, $p = A/(A + B)$. The value is $p \cdot \text{gain} - (1 - p) \cdot \text{loss}$.
      - The posterior is $\mathrm{Beta}(<<a + S>>, <<a + n - S>>)$.
    solution: |
      The posterior is $\mathrm{Beta}(<<a + S>>, <<a + n - S>>)$, so $p = <<a + S>>/<<2*a + n>> <<equals(p)>>$. In pounds, the bet is worth

      $$\frac{<<a + S>> \cdot <<gain>> - <<a + n - S>> \cdot <<loss>>}{<<2*a + n>>} <<equals(value)>>$$

      That is <<"positive" if value > 0 else "negative">>, so <<decision>>.

  - id: bet-on-a-long-wait
    type: computed
    priority: 3
    tags: [exam]
    vars:
      A: between(3, 6)
      B: between(10, 30, step=2)
      t: between(4, 10)
      stake: choice(2, 5, 10)
    require:
      - 0.08 < p < 0.5
    question: >-
      The minutes between taxis are exponential, and their rate has a Gamma posterior with shape <<A>> and
      rate <<B>>. You bet that the next gap will exceed <<t>> minutes, and pay £<<stake>> if it does not.
    parts:
      - name: p
        ask: Find the predictive probability that you win.
        answer: (B/(B + t))^A
        checks:
          - answer == exp(-t)*pdf(Gamma(A, rate=B), 1)/pdf(Gamma(A, rate=B + t), 1)
        mistakes:
          - answer: exp(-t*A/B)
            why: That plugs in the posterior mean, which understates the chance of a long wait.
      - name: prize
        ask: What gain on winning, in pounds, makes the bet fair?
        answer: stake*(1 - p)/p
        checks:
          - p*(answer + stake) == stake
        mistakes:
          - answer: stake/p
            why: You do not pay the £<<stake>> when you win.
    hints:
      - A fair bet has the expected value 0.
      - $p = (B/(B + t))^A$, and the value is $p \cdot \text{gain} - (1 - p) \cdot \text{loss}$.
      - $p = (<<B>>/<<B + t>>)^<<A>>$ and the loss is <<stake>>.
    solution: |
      $$p = \left(\frac{<<B>>}{<<B + t>>}\right)^<<A>> <<equals(p, 4)>>$$

      The bet is fair when $pg = <<stake>>(1 - p)$, so $g = <<stake>>(1 - p)/p <<equals(prize, 4)>>$ pounds.

  # How much the prior matters

  - id: flat-prior-term
    type: definition
    term: flat prior
    definition: A starting belief that gives every value of the parameter the same density, such as $\mathrm{Beta}(1, 1)$.

  - id: narrow-prior-term
    type: definition
    term: narrow (strongly informative) prior
    definition: >-
      A starting belief concentrated on a small range of parameter values, such as $\mathrm{Beta}(500, 500)$, which
      only a lot of data can shift.

  - id: vague-prior-term
    type: definition
    term: vague (diffuse) prior
    definition: >-
      A starting belief that is spread very widely, though not always evenly, so that the likelihood
      decides the posterior. An example is $\mathcal{N}(0, 1000^2)$ for a mean that is of order 1.

  - id: improper-prior-term
    type: definition
    term: improper prior
    definition: >-
      A non-negative function that is used as a starting density although its integral is infinite, such as a
      constant on the whole real line.
    notes: It can be used only if likelihood times prior has a finite integral, which must be checked.

  - id: improper-prior-proper-posterior
    type: truefalse
    tags: [exam]
    statement: A prior whose integral is infinite can lead to a posterior that is a proper distribution.
    answer: true
    reason: >-
      Only likelihood times prior has to be normalised. A constant prior on a Gaussian mean, with one reading $x$
      of variance 1, gives the posterior $\mathcal{N}(x, 1)$.
    claim: integrate(pdf(Normal(mu, sd=1), 3), mu, -oo, oo) == 1
    hints:
      - Take a constant prior on a Gaussian mean, and one reading. Which integral does Bayes' rule need?

  - id: flat-prior-is-flat-on-every-scale
    type: truefalse
    tags: [exam]
    statement: A prior that is flat for a probability $\theta$ is also flat for $\theta^2$.
    answer: false
    reason: >-
      $\theta^2 \le 1/4$ means $\theta \le 1/2$, so half of the mass lies in the first quarter of the range. A prior
      is flat only on a chosen scale, so even a flat one says something.
    symbols: {u: probability}
    claim: cdf(Uniform(0, 1), sqrt(u)) == u
    hints:
      - Find $P(\theta^2 \le u)$ for a uniform $\theta$.

  - id: vague-against-narrow-prior-on-a-mean
    type: computed
    tags: [lookalike]
    vars:
      x: between(4, 20)
      sigma: between(2, 4)
      vague: choice(10, 20, 30)
      narrow: choice(0.5, 1)
    question: >-
      One reading from $\mathcal{N}(\mu, <<sigma>>^2)$ is <<x>>. Find the posterior mean of $\mu$ under each prior.
    parts:
      - name: wide
        ask: The vague prior $\mathcal{N}(0, <<vague>>^2)$
        answer: x*vague^2/(vague^2 + sigma^2)
        checks:
          # A Gaussian posterior peaks at its mean, where the pulls of the prior and the reading cancel.
          - answer/vague^2 == (x - answer)/sigma^2
      - name: tight
        ask: The narrow prior $\mathcal{N}(0, <<narrow>>^2)$
        answer: x*narrow^2/(narrow^2 + sigma^2)
        checks:
          - answer/narrow^2 == (x - answer)/sigma^2
        mistakes:
          - answer: x*narrow/(narrow + sigma)
            why: The weights come from the variances, not from the standard deviations.
    hints:
      - The posterior mean is a weighted average of the prior mean and the reading.
      - With prior variance $\tau^2$ and noise variance $\sigma^2$, the reading has the weight $\tau^2/(\tau^2 + \sigma^2)$.
      - Here $\sigma^2 = <<sigma^2>>$, and $\tau^2$ is $<<vague^2>>$ or $<<narrow^2>>$.
    solution: |
      The vague prior leaves the estimate close to the reading, and the narrow one pulls it towards 0:

      $$<<x>> \times \frac{<<vague^2>>}{<<vague^2>> + <<sigma^2>>} <<equals(wide, 4)>>$$

      $$<<x>> \times \frac{<<narrow^2>>}{<<narrow^2>> + <<sigma^2>>} <<equals(tight)>>$$

  - id: arguments-for-priors
    question: Give three arguments that are made **for** using a prior.
    answer: |
      - It brings in what was known before, which matters most when data are few.
      - It tempers extreme estimates, such as a probability of 0 for an outcome not yet seen.
      - It yields a posterior, which carries the uncertainty about the parameter into predictions.

  - id: arguments-against-priors
    question: Give three arguments that are made **against** using a prior.
    answer: |
      - It is a choice, so two people can draw different conclusions from the same data.
      - A narrow prior in the wrong place misleads until a lot of data have come in.
      - The posterior can be expensive to compute, so a prior is often picked for convenience.

  - id: prior-sensitivity-check
    question: A reader objects that your conclusion comes from your prior, and not from your data. How can you find out?
    answer: >-
      By a **sensitivity analysis**: repeat the calculation with several reasonable priors, a vague one among them.
      If the conclusion changes, the data alone do not settle it.

  - id: narrow-against-flat-posteriors
    tags: [lookalike]
    figures:
      posteriors:
        x: [0, 1]
        y: [0, 8]
        x_label: $\theta$
        y_label: posterior density
        curves:
          - {y: 'pdf(Beta(10, 2), x)', label: A}
          - {y: 'pdf(Beta(49, 41), x)', label: B}
    question: |
      Two people see 9 heads in 10 tosses. One began with a $\mathrm{Beta}(1, 1)$ prior, and the other with
      $\mathrm{Beta}(40, 40)$. Which posterior is whose, and why?

      ![A is a broad hump that peaks at 0.9. B is a tall, thin one near 0.55](figure:posteriors)
    answer: >-
      A comes from the flat prior: it is the rescaled likelihood, and peaks at the MLE, 0.9. B comes from
      $\mathrm{Beta}(40, 40)$, whose 80 pseudocounts outweigh the 10 tosses.

  - id: derive-prior-weight
    type: computed
    tags: [derivation]
    symbols: {a: positive, b: positive, n: natural, S: positive}
    assume: [S <= n]
    question: |
      After $S$ successes in $n$ trials under a $\mathrm{Beta}(a, b)$ prior, the posterior mean is

      $$w\,\frac{a}{a + b} + (1 - w)\,\frac{S}{n}$$

      Give the weight $w$ of the prior mean.
    answer: (a + b)/(a + b + n)
    checks:
      - answer*mean(Beta(a, b)) + (1 - answer)*S/n == mean(Beta(a + S, b + n - S))
    mistakes:
      - answer: n/(a + b + n)
        why: That is the weight of the MLE.
    hints:
      - Split $\frac{a + S}{a + b + n}$ into two fractions.
      - Write the first fraction as a multiple of $\frac{a}{a + b}$.
    solution: |
      The posterior mean is $\frac{a + S}{a + b + n}$. Its first term is

      $$\frac{a}{a + b + n} = \frac{a + b}{a + b + n} \cdot \frac{a}{a + b}$$

      and the rest is $\frac{n}{a + b + n} \cdot \frac{S}{n}$. So the prior counts as $a + b$ trials beside the $n$ real ones.

  - id: narrow-prior-dominates-small-sample
    type: truefalse
    tags: [exam]
    statement: Under a $\mathrm{Beta}(200, 200)$ prior, the posterior mean after 10 tosses is within 0.02 of $1/2$, however they fall.
    answer: true
    reason: The prior counts as 400 tosses. Even 10 heads give only $210/410 \approx 0.512$.
    claim: all(abs(mean(Beta(200 + s, 210 - s)) - 1/2) < 0.02 for s in range(11))
    hints:
      - Work out the posterior mean for the most extreme result.

  - id: strong-prior-few-trials
    type: computed
    tags: [exam]
    vars:
      prior_a: choice(10, 12, 15, 20, 25)
      prior_b: prior_a
      n: between(5, 10)
      successes: between(n - 1, n)
      prior_sd: sd(Beta(prior_a, prior_b))
    question: >-
      You trust a coin to be nearly fair, with a $\mathrm{Beta}(<<prior_a>>, <<prior_b>>)$ prior on its chance of heads. It then
      shows <<successes>> heads in <<n>> tosses.
    parts:
      - name: mle
        ask: Find the MLE.
        answer: successes/n
        tolerance: 3 dp
        checks:
          - successes*(1 - answer) == (n - successes)*answer
      - name: posterior_mean
        ask: Find the posterior mean.
        answer: (prior_a + successes)/(prior_a + prior_b + n)
        tolerance: 4 dp
        checks:
          - (answer - 1/2)*(prior_a + prior_b) == (mle - answer)*n
        mistakes:
          - answer: (1/2 + successes/n)/2
            why: The prior and the data do not weigh the same. Compare $a + b$ with $n$.
          - answer: (prior_a + successes - 1)/(prior_a + prior_b + n - 2)
            why: That is the mode of the posterior, the MAP estimate.
      - name: map
        ask: Find the MAP estimate.
        answer: (prior_a + successes - 1)/(prior_a + prior_b + n - 2)
        tolerance: 4 dp
        checks:
          - (prior_a - 1 + successes)/answer == (prior_b - 1 + n - successes)/(1 - answer)
        mistakes:
          - answer: posterior_mean
            why: That is the posterior mean. The MAP estimate is the mode.
    examples:
      - name: strong-beta-prior
        given: {prior_a: 1000, prior_b: 1000, n: 5, successes: 5}
        expect: {prior_sd: 0.0111775, mle: 1, posterior_mean: 201/401, map: 1004/2003}
    hints:
      - The prior counts as <<prior_a + prior_b>> earlier tosses.
      - $\mathrm{Beta}(A, B)$ has the mean $A/(A + B)$ and the mode $(A - 1)/(A + B - 2)$.
      - $A = <<prior_a + successes>>$ and $B = <<prior_b + n - successes>>$.
    solution: |
      The MLE is $<<successes>>/<<n>> <<equals(mle)>>$. The posterior $\mathrm{Beta}(<<prior_a + successes>>, <<prior_b + n - successes>>)$
      has the mean $<<prior_a + successes>>/<<2*prior_a + n>> <<equals(posterior_mean, 4)>>$ and the mode
      $<<prior_a + successes - 1>>/<<2*prior_a + n - 2>> <<equals(map, 4)>>$.

      Both are nearer to $1/2$ than to the MLE, since <<2*prior_a>> pseudocounts outweigh <<n>> tosses. The prior's standard deviation
      is only about <<sig(prior_sd, 2)>>.

  - id: prior-strength-not-compared-with-n
    type: pitfall
    question: Your prior for a click rate is $\mathrm{Beta}(500, 500)$. Then 200,000 of a million visitors click. Roughly where is the posterior?
    wrong: Near 0.5, because the prior is so narrow.
    right: Near 0.2.
    why: A prior is strong or weak only beside $n$. Its 1,000 pseudocounts are about 0.1% of the total.

  - id: data-swamp-a-narrow-prior
    type: computed
    vars:
      prior_a: choice(20, 50, 100, 200, 300)
      prior_b: prior_a*choice(1, 3, 4)
      n: choice(1000, 2000, 5000, 10000)
      share: choice(0.01, 0.02, 0.05)
    require:
      - prior_weight > share
    question: >-
      A success probability has a $\mathrm{Beta}(<<prior_a>>, <<prior_b>>)$ prior. The posterior mean is a weighted
      average of the prior mean and the MLE.
    parts:
      - name: prior_weight
        ask: What weight does the prior mean have after <<n>> trials?
        answer: (prior_a + prior_b)/(prior_a + prior_b + n)
        checks:
          # With no successes the MLE is 0, and only the prior's share is left.
          - answer == mean(Beta(prior_a, prior_b + n))/mean(Beta(prior_a, prior_b))
        mistakes:
          - answer: (prior_a + prior_b)/n
            why: Divide by the pseudocounts and the trials together.
      - name: needed
        ask: After how many observed trials, counted from the start, is that weight down to <<percent(share)>>?
        answer: (prior_a + prior_b)*(1/share - 1)
        checks:
          - mean(Beta(prior_a, prior_b + answer)) == share*mean(Beta(prior_a, prior_b))
    examples:
      - name: strong-beta-prior-swamped
        given: {prior_a: 1000, prior_b: 1000, n: 100000000}
        expect: {prior_weight: 1/50001}
    hints:
      - How many trials is the prior worth?
      - Its weight is $w = (a + b)/(a + b + n)$.
      - $a + b = <<prior_a + prior_b>>$. For the second part, solve $w = <<share>>$ for $n$.
    solution: |
      The prior is worth <<prior_a + prior_b>> trials, so its weight is
      $<<prior_a + prior_b>>/<<prior_a + prior_b + n>> <<equals(prior_weight)>>$.

      For a weight of <<percent(share)>>, the real trials must outnumber those by <<1/share - 1>> to 1, which takes
      $<<1/share - 1>> \cdot <<prior_a + prior_b>> = <<needed>>$.

  - id: data-revive-zero-prior
    type: truefalse
    priority: 1
    tags: [exam]
    statement: With enough data in its favour, a hypothesis of prior probability 0 can become the most probable one.
    answer: false
    reason: The posterior is proportional to likelihood times prior, so a zero stays zero whatever the data.
    # The posterior never falls as the likelihood ratio grows, so its limit is the most it reaches.
    symbols: {ratio: positive}
    claim: limit(ratio*0/(ratio*0 + 1), ratio, oo) > 1/2
    hints:
      - Put the prior into Bayes' rule, and leave the likelihood as a symbol.

  # Discrete hypotheses

  - id: size-principle-term
    type: definition
    term: size principle
    definition: >-
      If examples are drawn uniformly from a set, the smallest candidate set that holds them all has the
      highest likelihood, by a factor that grows exponentially with their number.

  - id: nested-hypotheses-odds
    type: cloze
    text: |
      Values are drawn independently and uniformly from a set of size $s$, or from a set of size $L$ that
      contains it. If $n$ draws all lie in the small set, the odds in its favour are multiplied by
      ${{c1::(L/s)^n}}$. One draw outside it multiplies them by {{c2::zero}}.
    wrong:
      c1: [$(s/L)^n$, $nL/s$, $ns/L$]
      c2: [one, $s/L$, $1 - s/L$]

  - id: hypothesis-support-ignored
    type: pitfall
    question: A fair die with either 6 or 12 faces, numbered from 1, shows 2, 5 and 9. What is the likelihood of the six-sided die?
    wrong: $(1/6)^3$, which beats $(1/12)^3$.
    right: $0$, since it cannot show 9.
    why: The factor $1/6$ holds only inside the support. Check that a hypothesis can produce every value before you compare sizes.

  - id: derive-two-ranges-posterior
    type: computed
    tags: [derivation]
    symbols: {n: natural}
    vars:
      sizes: '[4, 4*between(2, 5)]'
      priors: [1/2, 1/2]
    question: >-
      A fair die has either <<sizes[0]>> or <<sizes[1]>> faces, numbered from 1, with equal prior probability. It is rolled
      $n$ times, and never shows more than <<sizes[0]>>.
    parts:
      - name: posterior_small
        ask: Give the posterior probability of the smaller die, in terms of $n$.
        answer: (sizes[1]/sizes[0])^n/((sizes[1]/sizes[0])^n + 1)
        checks:
          - answer == priors[0]*sizes[0]^(-n)/sum(p*size^(-n) for p, size in zip(priors, sizes))
        mistakes:
          - answer: 1 - (sizes[0]/sizes[1])^n
            why: That takes the likelihood ratio for a probability. It is the odds of the larger die.
    examples:
      - name: symbolic-two-ranges-posterior
        given: {sizes: [4, 8], priors: [1/2, 1/2]}
        expect: {posterior_small: 2**n/(2**n+1)}
    hints:
      - Each roll multiplies the odds by the ratio of the two likelihoods.
      - Odds of $o$ mean a probability of $o/(1 + o)$.
    solution: |
      The likelihoods are $(1/<<sizes[0]>>)^n$ and $(1/<<sizes[1]>>)^n$, so even odds become $<<sizes[1]/sizes[0]>>^n$ to 1 in favour
      of the smaller die. As a probability, that is $<<posterior_small>>$.

  - id: ml-and-map-hypothesis-differ
    type: truefalse
    tags: [exam, lookalike]
    statement: The hypothesis with the highest likelihood can have the lowest posterior probability.
    answer: true
    reason: >-
      A small enough prior outweighs a finite likelihood ratio. With two hypotheses, a ratio of 4 against
      prior odds of 1 to 99 leaves odds of only 4 to 99.
    claim: argmax([0.4, 0.1]) == argmin([0.4, 0.1]*[0.01, 0.99])
    hints:
      - Take two hypotheses, and write Bayes' rule in odds form.

  - id: two-dice-ml-against-map
    type: computed
    tags: [exam]
    vars:
      sizes: choice([4, 8], [4, 12], [6, 12], [10, 20])
      rare: choice(0.02, 0.05, 0.1, 0.2)
      priors: '[rare, 1 - rare]'
      data: '[between(1, sizes[0]) for _ in range(between(2, 4))]'
      n: len(data)
      joint: '[p/size^n for p, size in zip(priors, sizes)]'
      posterior: joint/sum(joint)
      ratio: (sizes[1]/sizes[0])^n
    require:
      - joint[0] != joint[1]
    question: >-
      In a bag of fair dice, <<percent(priors[0])>> have <<sizes[0]>> faces and the rest have <<sizes[1]>>, numbered from 1. One die is
      picked at random, and its <<n>> rolls are $<<data>>$.
    parts:
      - name: ml_size
        ask: How many faces has the maximum-likelihood hypothesis?
        answer: min(size for size in sizes if size >= max(data))
        checks:
          - answer == sizes[argmax([draws_likelihood(size, data) for size in sizes])]
      - name: small
        ask: Find the posterior probability of <<sizes[0]>> faces.
        answer: posterior[0]
        checks:
          - answer/(1 - answer) == priors[0]/priors[1]*draws_likelihood(sizes[0], data)/draws_likelihood(sizes[1], data)
        mistakes:
          - answer: ratio/(ratio + 1)
            why: That holds for equal priors, but the smaller die is rarer.
      - name: map_size
        ask: How many faces has the MAP hypothesis?
        answer: sizes[0] if small > 1/2 else sizes[1]
        checks:
          - answer == sizes[argmax([p*draws_likelihood(size, data) for p, size in zip(priors, sizes)])]
    examples:
      - name: two-ranges-map-vs-mle
        given: {sizes: [4, 8], priors: [1/1000000, 999999/1000000], data: [3, 4]}
        expect:
          joint: [1/16000000, 999999/64000000]
          posterior: [4/1000003, 999999/1000003]
          ml_size: 4
          map_size: 8
    hints:
      - Check that each die can produce the rolls, then compare how likely it makes them.
      - A die with $m$ faces has the likelihood $m^{-n}$. Posterior odds are prior odds times the likelihood ratio.
      - The prior odds of the smaller die are 1 to <<priors[1]/priors[0]>>, and the ratio is $<<sizes[1]/sizes[0]>>^<<n>>$.
    solution: |
      Both dice can produce the rolls. The likelihood favours <<ml_size>> faces, by $(<<sizes[1]>>/<<sizes[0]>>)^<<n>> = <<ratio>>$.

      This turns prior odds of 1 to <<priors[1]/priors[0]>> into <<ratio>> to <<priors[1]/priors[0]>>, a probability of
      $<<ratio>>/<<ratio + priors[1]/priors[0]>> <<equals(small)>>$. So the MAP hypothesis has <<map_size>> faces.

  - id: model-averaging-term
    type: definition
    term: Bayesian model averaging
    definition: >-
      Predicting with all the candidate hypotheses at once, each weighted by its posterior probability,
      instead of with the best one alone.

  - id: model-averaging-method
    type: steps
    question: How do you predict the next observation from a finite list of hypotheses, by model averaging?
    steps:
      - Find each hypothesis's likelihood, which is 0 if it cannot produce the data.
      - Multiply each likelihood by its prior.
      - Divide these products by their sum, to get the posterior.
      - Multiply each hypothesis's own prediction by its posterior probability.
      - Add up the weighted predictions.

  - id: two-spinners-model-average
    type: computed
    tags: [exam]
    vars:
      sizes: choice([3, 6], [4, 8], [5, 10], [3, 9], [4, 12], [6, 12], [10, 20])
      chance: choice(0.2, 0.25, 0.4, 0.5)
      priors: '[chance, 1 - chance]'
      n: between(2, 4)
      odds: priors[0]/priors[1]*(sizes[1]/sizes[0])^n
      joint: '[p*draws_likelihood(size, [1 for _ in range(n)]) for p, size in zip(priors, sizes)]'
    question: >-
      A hidden spinner is uniform on the whole numbers from 1 to <<sizes[0]>>, with prior probability <<priors[0]>>, or else
      on those from 1 to <<sizes[1]>>. In <<n>> spins, it never shows more than <<sizes[0]>>.
    parts:
      - name: posterior_small
        ask: Find the posterior probability of the smaller range.
        answer: odds/(odds + 1)
        checks:
          - answer == joint[0]/sum(joint)
      - name: p_each_high_value
        ask: How likely is the next spin to show <<sizes[1]>>?
        answer: (1 - posterior_small)/sizes[1]
        checks:
          - answer == dot(joint, [draws_likelihood(size, [sizes[1]]) for size in sizes])/sum(joint)
        mistakes:
          - answer: 0
            why: That trusts the smaller range alone. The larger one is still possible.
      - name: p_each_low_value
        ask: How likely is it to show 1?
        answer: posterior_small/sizes[0] + (1 - posterior_small)/sizes[1]
        checks:
          - sizes[0]*answer + (sizes[1] - sizes[0])*p_each_high_value == 1
        mistakes:
          - answer: posterior_small/sizes[0]
            why: The larger spinner can show 1 too.
      - name: next_mean
        ask: Find the expected value of the next spin.
        answer: posterior_small*(sizes[0] + 1)/2 + (1 - posterior_small)*(sizes[1] + 1)/2
        checks:
          - answer == sum(x*(p_each_low_value if x <= sizes[0] else p_each_high_value) for x in range(1, sizes[1] + 1))
    examples:
      - name: two-ranges-model-average
        given: {sizes: [4, 8], priors: [1/2, 1/2], n: 15}
        expect:
          posterior_small: 32768/32769
          p_each_low_value: 65537/262152
          p_each_high_value: 1/262152
          next_mean: 163849/65538
    hints:
      - Find the posterior, then weight each spinner's prediction by it.
      - The odds are multiplied by the size ratio to the power $n$. On 1 to $m$, each value has probability $1/m$, and the mean is $(m + 1)/2$.
      - The posterior odds of the smaller range are $<<fraction(priors[0]/priors[1])>> \cdot <<sizes[1]/sizes[0]>>^<<n>>$.
    solution: |
      The posterior odds are $<<fraction(priors[0]/priors[1])>> \cdot <<sizes[1]/sizes[0]>>^<<n>> = <<fraction(odds)>>$, so the smaller range has the
      probability $q = <<fraction(posterior_small)>>$. Then

      $$\begin{aligned}
      P(<<sizes[1]>>) &= (1 - q)/<<sizes[1]>> <<equals(p_each_high_value)>> \\
      P(1) &= q/<<sizes[0]>> + (1 - q)/<<sizes[1]>> <<equals(p_each_low_value)>> \\
      \E[X] &= <<(sizes[0] + 1)/2>>q + <<(sizes[1] + 1)/2>>(1 - q) <<equals(next_mean)>>
      \end{aligned}$$
