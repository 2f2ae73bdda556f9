bank: cardproof-ml
title: Random variables
deck: 1 Probability review::1.3 Random variables
tags: [probability, random-variables]

functions:
  # The integral of x^k over [a, b] by Boole's rule, which is exact up to k = 5.
  power_area(k, a, b): >-
    (b - a)/90 * dot([7, 32, 12, 32, 7], [(a + i*(b - a)/4)^k for i in range(5)])

cards:
  # Describing a distribution

  - id: random-variable
    type: definition
    term: random variable
    definition: A function $X \colon \Omega \to \mathbb{R}$ that attaches a number to each outcome of an experiment.
    translations: {tr: rastgele değişken}

  - id: probability-mass-function
    type: definition
    term: probability mass function (pmf)
    definition: For a discrete variable $X$, the map $x \mapsto P(X = x)$. Its values are non-negative and sum to 1.
    translations: {tr: olasılık kütle fonksiyonu}

  - id: cumulative-distribution-function
    type: definition
    priority: 1
    term: cumulative distribution function (CDF)
    definition: The map $x \mapsto P(X \le x)$. It never decreases, and runs from 0 on the far left to 1 on the far right.
    translations: {tr: birikimli dağılım fonksiyonu}

  - id: probability-density-function
    type: definition
    term: probability density function (pdf)
    definition: A non-negative $f$ for which $P(a \le X \le b) = \int_a^b f(x)\,dx$ on every interval.
    translations: {tr: olasılık yoğunluk fonksiyonu}

  - id: support-of-a-distribution
    type: definition
    term: support (of a distribution)
    definition: The set of values at which a variable's pmf or density is positive, usually taken with its boundary points.

  - id: pmf-and-pdf-from-cdf
    type: cloze
    priority: 1
    text: >-
      From a CDF $F$: the mass $P(X = x)$ is {{c1::the height of the jump of $F$ at $x$}}, and a
      continuous variable has density $f(x) = {{c2::F'(x)}}$.
    wrong:
      c1: [the slope of $F$ just before $x$, the height of $F$ at $x$, the area under $F$ up to $x$]
      c2: [$F''(x)$, $1 - F(x)$, '$\int_{-\infty}^{x} F(t)\,dt$']

  - id: read-a-step-cdf
    type: choice
    tags: [exam]
    figures:
      steps:
        x: [0, 6]
        y: [-0.05, 1.05]
        x_label: $x$
        y_label: $F(x)$
        lines:
          - {x: [0, 1], y: [0, 0]}
          - {x: [1, 2], y: [0.2, 0.2]}
          - {x: [2, 4], y: [0.6, 0.6]}
          - {x: [4, 5], y: [0.8, 0.8]}
          - {x: [5, 6], y: [1, 1]}
        points:
          - {x: [1, 2, 4, 5], y: [0.2, 0.6, 0.8, 1]}
          - {x: [1, 2, 4, 5], y: [0, 0.2, 0.6, 0.8], hollow: true}
    question: |
      The plot shows the CDF of $X$. What is $P(X = 2)$?

      ![A staircase that rises to 0.2 at 1, to 0.6 at 2, to 0.8 at 4 and to 1 at 5](figure:steps)
    choices:
      - text: $0.4$
        correct: true
        why: The CDF jumps from 0.2 to 0.6 there.
      - text: $0.6$
        why: That is the height $F(2) = P(X \le 2)$, which includes the mass at 1.
      - text: $0.2$
        why: That is the level just before the jump, $P(X < 2)$.
      - text: $0$
        why: A single point has probability 0 only where the CDF has no jump.

  - id: masses-from-cdf-jumps
    type: computed
    tags: [exam]
    vars:
      points: cumsum([between(0, 2), between(1, 3), between(1, 3)])
      cdf: [between(0.1, 0.4, step=0.05), between(0.5, 0.9, step=0.05), 1]
      x: points[1]
      pmf: >-
        [cdf[0], cdf[1] - cdf[0], 1 - cdf[1]]
    question: |
      The number $X$ of days that a parcel is delayed has the CDF

      $$F(x) = \begin{cases} 0 & x < <<points[0]>> \\ <<cdf[0]>> & <<points[0]>> \le x < <<points[1]>> \\ <<cdf[1]>> & <<points[1]>> \le x < <<points[2]>> \\ 1 & x \ge <<points[2]>> \end{cases}$$
    parts:
      - name: p_at_x
        ask: Find $P(X = <<x>>)$.
        answer: cdf[1] - cdf[0]
        checks:
          - pmf[0] + answer + pmf[2] == 1
        mistakes:
          - answer: cdf[1]
            why: That is the height of the CDF. The mass is the size of its jump.
      - name: p_at_least
        ask: Find $P(X \ge <<x>>)$.
        answer: 1 - cdf[0]
        checks:
          - answer == sum(mass for point, mass in zip(points, pmf) if point >= x)
        mistakes:
          - answer: 1 - cdf[1]
            why: That is $P(X > <<x>>)$, which leaves out the mass at <<x>> itself.
    examples:
      - name: pmf-from-cdf-jumps
        given: {points: [0, 1, 3], cdf: [1/5, 7/10, 1], x: 1}
        expect: {pmf: [1/5, 1/2, 3/10], p_at_x: 1/2}
      - given: {points: [2, 4, 7], cdf: [3/20, 3/5, 1], x: 4}
        expect: {p_at_x: 9/20, p_at_least: 17/20}
    hints:
      - All the probability sits where the CDF jumps.
      - $P(X = x) = F(x) - P(X < x)$, and $P(X \ge x) = 1 - P(X < x)$.
      - Just to the left of <<x>>, the CDF stands at $<<cdf[0]>>$.
    solution: |
      The level just before the jump is $P(X < <<x>>) = <<cdf[0]>>$. So

      $$\begin{aligned} P(X = <<x>>) &= <<cdf[1]>> - <<cdf[0]>> = <<p_at_x>> \\ P(X \ge <<x>>) &= 1 - <<cdf[0]>> = <<p_at_least>> \end{aligned}$$

  - id: closed-interval-from-cdf
    type: pitfall
    question: $X$ takes whole-number values and has CDF $F$. Write $P(2 \le X \le 5)$ in terms of $F$.
    wrong: $F(5) - F(2)$
    right: $F(5) - F(1)$
    why: $F(2)$ includes the mass at 2, so subtracting it gives $P(2 < X \le 5)$. At a jump, $<$ and $\le$ differ.

  - id: every-variable-has-a-cdf
    type: truefalse
    tags: [exam]
    statement: A real random variable has a CDF even if it has neither a pmf nor a density.
    answer: true
    reason: >-
      $P(X \le x)$ is always defined. Daily rainfall is such a variable: its CDF jumps at 0, for the
      dry days, and rises smoothly after that.
    hints:
      - What does the definition of $F(x)$ require of the variable?

  - id: read-density-from-a-cdf
    type: choice
    tags: [exam]
    shuffle: false
    figures:
      ramp:
        x: [0, 8]
        y: [0, 1.05]
        x_label: $x$
        y_label: $F(x)$
        lines:
          - {x: [0, 2, 3, 5, 8], y: [0, 0.2, 0.6, 0.6, 1]}
    question: |
      The plot shows the CDF of a continuous variable. Where is its density highest?

      ![Straight segments through (0, 0), (2, 0.2), (3, 0.6), (5, 0.6) and (8, 1)](figure:ramp)
    choices:
      - text: Between 0 and 2
        why: The slope there is only 0.1.
      - text: Between 2 and 3
        correct: true
        why: The density is the slope of the CDF, which is steepest here, at 0.4.
      - text: Between 3 and 5
        why: The CDF is flat there, so the density is 0.
      - text: Between 5 and 8
        why: The CDF is highest there, but its slope is only about 0.13.

  - id: density-may-exceed-one
    type: truefalse
    priority: 1
    tags: [exam, quick]
    statement: A probability density can take values greater than 1.
    answer: true
    reason: Only its area must be 1. The uniform density on $[0, 0.2]$ has height 5.
    claim: pdf(Uniform(0, 0.2), 0.1) > 1
    hints:
      - List the conditions that define a density, and sketch a uniform one on intervals of several lengths.

  - id: point-has-probability-zero
    type: truefalse
    tags: [exam]
    statement: If $X$ has a density, then $P(X = x) = 0$ even at the point $x$ where that density peaks.
    answer: true
    reason: >-
      Probability is area under the density, and a point has no width. So $<$ and $\le$ give the
      same probabilities for such a variable.
    hints:
      - Write $P(x - h \le X \le x + h)$ as an integral, and let $h$ shrink.

  - id: pmf-versus-pdf
    tags: [lookalike]
    question: How does the meaning of a pmf value $p(x)$ differ from that of a density value $f(x)$?
    answer: |
      - $p(x)$ **is** the probability $P(X = x)$, so it is at most 1.
      - $f(x)$ is probability **per unit length**. A short interval of width $h$ at $x$ has
        probability about $f(x)\,h$.

  - id: short-interval-from-density-height
    type: computed
    vars:
      height: between(1.2, 4.8, step=0.2)
      width: choice(0.002, 0.004, 0.005, 0.01, 0.02)
    question: |
      The diameter of a ball bearing, in millimetres, has a smooth density whose value at 8 is $<<height>>$.
    parts:
      - name: approx_probability
        ask: Estimate the probability of a diameter between 8 and $<<8 + width>>$ mm.
        answer: height*width
        checks:
          - answer == cdf(Uniform(8, 8 + 1/height), 8 + width)
        mistakes:
          - answer: height
            why: A density is not a probability. Multiply it by the width of the interval.
      - name: p_single_point
        ask: What is the probability of a diameter of exactly 8 mm?
        answer: 0
        checks:
          - answer == cdf(Uniform(7.9, 7.9 + 1/height), 8) - height*0.1
        mistakes:
          - answer: height
            why: That is the density. A single point has no width, and so no area.
    examples:
      - name: density-height-times-width
        given: {height: 3, width: 1/100}
        expect: {approx_probability: 3/100, p_single_point: 0}
    hints:
      - Probability is area under the density.
      - Over a short interval the area is nearly a rectangle, $f(x)\,h$.
      - The height is $<<height>>$. The width is $<<width>>$ for the interval, and 0 for the point.
    solution: |
      The density is nearly constant over so short an interval, so

      $$P \approx f(8)\,h = <<height>> \times <<width>> = <<approx_probability>>$$

      As the width shrinks to 0, so does the probability.

  - id: density-problem-method
    type: steps
    question: A density is known up to a constant, as $f(x) = c\,g(x)$ on an interval. How do you find $P(a \le X \le b)$?
    steps:
      - Integrate $g$ over the whole support.
      - Set $c$ to the reciprocal of that integral.
      - Integrate $c\,g$ from the left end of the support up to $x$, to get the CDF $F(x)$.
      - Take the difference $F(b) - F(a)$.

  - id: power-density-probabilities
    type: computed
    tags: [exam]
    vars:
      k: between(1, 4)
      threshold: between(0.3, 0.8, step=0.1)
      interval: between(0.6, 0.9, step=0.1) + [0, choice(0.01, 0.05, 0.1)]
      total_mass: (k + 1)*power_area(k, 0, 1)
      p_at_threshold: (k + 1)*power_area(k, threshold, threshold)
    symbols: {x: real}
    question: |
      The share $X$ of a battery's charge that is left at noon has density $f(x) = <<(k + 1)*x^k>>$ on $[0, 1]$.
    parts:
      - name: p_above
        ask: Find $P(X \ge <<threshold>>)$.
        answer: 1 - threshold^(k + 1)
        checks:
          - answer == (k + 1)*power_area(k, threshold, 1)
        mistakes:
          - answer: threshold^(k + 1)
            why: That is the CDF, the area to the left.
      - name: height_at_left_end
        ask: Find the density at $<<interval[0]>>$.
        answer: (k + 1)*interval[0]^k
        checks:
          - answer == pdf(Beta(k + 1, 1), interval[0])
      - name: p_interval
        ask: Find $P(<<interval[0]>> \le X \le <<interval[1]>>)$.
        answer: interval[1]^(k + 1) - interval[0]^(k + 1)
        checks:
          - answer == (k + 1)*power_area(k, interval[0], interval[1])
        mistakes:
          - answer: (k + 1)*(interval[1]^k - interval[0]^k)
            why: That subtracts values of the density. Subtract values of the CDF.
    examples:
      - name: linear-density-probabilities
        given: {k: 1, threshold: 1/2, interval: [9/10, 91/100]}
        expect: {total_mass: 1, p_above: 3/4, p_at_threshold: 0, height_at_left_end: 9/5, p_interval: 181/10000}
    hints:
      - Integrate the density once, and read both probabilities off the CDF.
      - $F(x) = \int_0^x f(t)\,dt$, and $P(a \le X \le b) = F(b) - F(a)$.
      - Here $F(x) = x^<<k + 1>>$ on $[0, 1]$.
    solution: |
      The CDF is $F(x) = x^<<k + 1>>$, and single points carry no mass.

      - $P(X \ge <<threshold>>) = 1 - <<threshold>>^<<k + 1>> = <<p_above>>$.
      - $f(<<interval[0]>>) = <<height_at_left_end>>$, which is a height and not a probability.
      - $F(<<interval[1]>>) - F(<<interval[0]>>) = <<interval[1]>>^<<k + 1>> - <<interval[0]>>^<<k + 1>> <<equals(p_interval)>>$.

  # Discrete families

  - id: bernoulli-family
    type: cloze
    text: >-
      A $\mathrm{Bernoulli}(p)$ variable takes the values $x = 0, 1$. Written as one expression, its
      pmf is ${{c1::p^x (1 - p)^{1 - x} }}$. Its mean is ${{c2::p}}$ and its variance is ${{c2::p(1 - p)}}$.
    wrong:
      c1: ['$p^{1 - x} (1 - p)^x$', $p^x (1 - p)^x$, '$p\,(1 - p)^{x - 1}$']
      c2: [$1 - p$, $p(1 - p)$, $p$, $p^2$]

  - id: binomial-distribution
    type: definition
    term: binomial distribution
    definition: The law of the number of successes in a fixed number of independent trials, all with the same chance of success.
    translations: {tr: binom dağılımı}

  - id: binomial-family
    type: cloze
    priority: 1
    text: |
      $\mathrm{Binomial}(n, p)$, on $k = 0, \dots, n$, has

      $$P(X = k) = {{c1::\binom{n}{k} p^k (1 - p)^{n - k} }}$$

      with mean ${{c2::np}}$ and variance ${{c2::np(1 - p)}}$.
    wrong:
      c1:
        - $p^k (1 - p)^{n - k}$
        - $\binom{n}{k} p^{n - k} (1 - p)^k$
        - $\binom{n}{k} p^k (1 - p)^n$
      c2: [$np$, $np(1 - p)$, $n(1 - p)$, $n^2 p(1 - p)$]

  - id: binomial-interval-probability
    type: computed
    tags: [exam]
    vars:
      n: between(3, 6)
      p: choice(0.2, 0.25, 0.3, 0.4, 0.5, 0.6, 0.7, 0.75, 0.8)
      interval: between(1, n - 2) + [0, 1]
      masses: >-
        [pmf(Binomial(n, p), k) for k in range(n + 1)]
      cumulative: cumsum(masses)
    question: |
      A player takes <<n>> free throws, and scores each independently with probability $<<p>>$. Let $X$
      be the number scored.
    parts:
      - name: p_exact
        ask: Find $P(X = <<interval[0]>>)$.
        answer: binomial(n, interval[0]) * p^interval[0] * (1 - p)^(n - interval[0])
        checks:
          - >-
            n > 8 or answer == sum(prod(p if hit == 1 else 1 - p for hit in throws)
            for throws in cartesian([0, 1], repeat=n) if sum(throws) == interval[0])
          - answer == cdf(Binomial(n, p), interval[0]) - cdf(Binomial(n, p), interval[0] - 1)
        mistakes:
          - answer: p^interval[0] * (1 - p)^(n - interval[0])
            why: That is one particular order of hits and misses. Multiply by the number of orders.
      - name: p_interval
        ask: Find $P(<<interval[0]>> \le X \le <<interval[1]>>)$.
        answer: sum(masses[interval[0]:interval[1] + 1])
        checks:
          - answer == cdf(Binomial(n, p), interval[1]) - cdf(Binomial(n, p), interval[0] - 1)
        mistakes:
          - answer: cumulative[interval[1]] - cumulative[interval[0]]
            why: That is $F(<<interval[1]>>) - F(<<interval[0]>>)$, which drops the lower end of the interval.
    examples:
      - name: small-binomial-pmf-cdf
        given: {n: 3, p: 1/2, interval: [1, 2]}
        expect: {masses: [1/8, 3/8, 3/8, 1/8], cumulative: [1/8, 1/2, 7/8, 1], p_interval: 3/4}
      - name: an interval of more than two counts
        given: {n: 10, p: 1/2, interval: [4, 6]}
        expect: {p_exact: 210/1024, p_interval: 672/1024}
    hints:
      - $X$ counts successes in a fixed number of independent trials.
      - $P(X = k) = \binom{n}{k} p^k (1 - p)^{n - k}$. A closed interval includes both ends.
      - Put in $n = <<n>>$ and $p = <<p>>$, with each $k$ from $<<interval[0]>>$ to $<<interval[1]>>$.
    solution: |
      $X$ is $\mathrm{Binomial}(<<n>>, <<p>>)$, so

      - $P(X = <<interval[0]>>) = <<binomial(n, interval[0])>> \times <<p>>^<<interval[0]>> \times <<1 - p>>^<<n - interval[0]>> <<equals(p_exact, 4)>>$
      - $P(X = <<interval[1]>>) = <<binomial(n, interval[1])>> \times <<p>>^<<interval[1]>> \times <<1 - p>>^<<n - interval[1]>> <<equals(masses[interval[1]], 4)>>$

      The interval holds every count from <<interval[0]>> to <<interval[1]>>. Adding their probabilities,
      <<join([sig(mass, 4) for mass in masses[interval[0]:interval[1] + 1]], " + ")>>, gives about $<<sig(p_interval, 3)>>$.

  - id: draws-without-replacement-are-binomial
    type: truefalse
    tags: [exam]
    statement: The number of hearts among five cards dealt from a standard pack is $\mathrm{Binomial}(5, 1/4)$.
    answer: false
    reason: >-
      Each card is a heart with probability $1/4$, but the cards are not independent: every heart
      dealt leaves fewer. Five hearts are only about half as likely as the binomial says.
    claim: all(binomial(13, k)*binomial(39, 5 - k)/binomial(52, 5) == pmf(Binomial(5, 1/4), k) for k in range(6))
    hints:
      - List the conditions for a binomial count, and test each on the deal.

  - id: multinomial-family
    type: cloze
    text: |
      Each of $n$ independent draws falls in category $j$ with probability $\theta_j$. The counts are
      multinomial (categorical, if $n = 1$):

      $$P(k_1, \dots, k_K) = {{c1::n! \prod_j \frac{\theta_j^{k_j} }{k_j!} }}$$

      Count $j$ has mean ${{c2::n\theta_j}}$ and variance ${{c2::n\theta_j(1 - \theta_j)}}$.
    wrong:
      c1:
        - $\prod_j \theta_j^{k_j}$
        - $n! \prod_j \theta_j^{k_j}$
        - $\prod_j \frac{\theta_j^{k_j}}{k_j!}$
      c2: [$n\theta_j$, $n\theta_j(1 - \theta_j)$, $\theta_j$, $\theta_j(1 - \theta_j)$]

  - id: multinomial-match-results
    type: computed
    vars:
      win: between(0.3, 0.6, step=0.1)
      draw: between(0.1, 0.3, step=0.1)
      lose: 1 - win - draw
      wins: between(2, 3)
      draws: between(1, 2)
      losses: between(1, 2)
      n: wins + draws + losses
      orders: factorial(n)/(factorial(wins)*factorial(draws)*factorial(losses))
    question: |
      A team wins, draws or loses each match independently, with probabilities $<<win>>$, $<<draw>>$ and
      $<<lose>>$. How likely is it that of <<n>> matches it wins <<wins>>, draws <<draws>> and loses <<losses>>?
    answer: orders * win^wins * draw^draws * lose^losses
    checks:
      - answer == pmf(Binomial(n, win), wins) * pmf(Binomial(n - wins, draw/(1 - win)), draws)
    mistakes:
      - answer: win^wins * draw^draws * lose^losses
        why: That is one particular order of results. Multiply by the number of orders.
    hints:
      - Every order of these results is equally likely. How many orders are there?
      - The multinomial pmf is $n! \prod_j \theta_j^{k_j}/k_j!$.
      - There are $<<n>>!/(<<wins>>!\,<<draws>>!\,<<losses>>!)$ orders.
    solution: |
      There are $<<n>>!/(<<wins>>!\,<<draws>>!\,<<losses>>!) = <<orders>>$ equally likely orders, so the probability is

      $$<<orders>> \times <<win>>^<<wins>> \times <<draw>>^<<draws>> \times <<lose>>^<<losses>> <<equals(answer)>>$$

  - id: geometric-family
    type: cloze
    text: >-
      The number of independent trials up to and including the first success, each with chance $p$,
      is geometric on $k = 1, 2, \dots$ Its pmf is ${{c1::p(1 - p)^{k - 1} }}$, its mean is
      ${{c2::1/p}}$ and its variance is ${{c3::(1 - p)/p^2}}$.
    wrong:
      c1: [$p(1 - p)^k$, '$p^{k - 1}(1 - p)$', $p^k (1 - p)$]
      c2: [$(1 - p)/p$, $1/(1 - p)$, $p/(1 - p)$]
      c3: [$(1 - p)/p$, $1/p^2$, $p/(1 - p)^2$]

  - id: geometric-support-mixed-up
    type: pitfall
    question: Independent trials succeed with probability $p$. What is the expected number of *failures* before the first success?
    wrong: $1/p$
    right: $1/p - 1 = (1 - p)/p$
    why: >-
      $1/p$ is for the number of *trials*, on $1, 2, \dots$, which counts the success too. Both
      variables are called geometric, so check the support first.

  - id: memorylessness
    type: definition
    term: memorylessness
    definition: >-
      The property $P(X > s + t \mid X > s) = P(X > t)$: time already spent waiting does not change
      the distribution of the wait that remains.

  - id: derive-geometric-memoryless
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, n: natural, m: natural, k: natural}
    vars:
      pmf: p*(1 - p)^(k - 1)
    question: $X$ is geometric, with $P(X = k) = p(1 - p)^{k - 1}$ for $k = 1, 2, \dots$ Let $n$ and $m$ be positive whole numbers.
    parts:
      - name: tail
        ask: Derive $P(X \ge n)$.
        answer: (1 - p)^(n - 1)
        checks:
          - answer == 1 - summation(pmf, k, 1, n) + subs(pmf, k, n)
        mistakes:
          - answer: (1 - p)^n
            why: That is $P(X > n)$. To reach trial $n$, only $n - 1$ trials must fail.
      - name: conditional
        ask: Derive $P(X \ge n + m \mid X \ge n)$.
        answer: (1 - p)^m
        checks:
          - answer*tail == subs(tail, n, n + m)
          - answer == 1 - summation(pmf, k, 1, m)
        mistakes:
          - answer: (1 - p)^(m - 1)
            why: That is $P(X \ge m)$. Trials $n$ to $n + m - 1$ must all fail, and there are $m$ of them.
    examples:
      - name: symbolic-geometric-memoryless
        given: {pmf: p*(1-p)**(k-1)}
        expect: {tail: (1-p)**(n-1), conditional: (1-p)**m}
    hints:
      - Sum a geometric series from $k = n$, or ask which trials must fail.
      - The event $X \ge n + m$ lies inside $X \ge n$, so the conditional probability is a ratio of tails.
    solution: |
      $$\begin{aligned} P(X \ge n) &= p(1 - p)^{n - 1} \sum_{j \ge 0} (1 - p)^j \\ &= (1 - p)^{n - 1} \end{aligned}$$

      The conditional probability is a ratio of two such tails:

      $$\frac{(1 - p)^{n + m - 1}}{(1 - p)^{n - 1}} = (1 - p)^m$$

      This is $P(X > m)$, whatever $n$ is.

  - id: geometric-memoryless-with-weak-inequalities
    type: truefalse
    priority: 3
    tags: [exam]
    statement: A geometric variable on $1, 2, \dots$ satisfies $P(X \ge n + m \mid X \ge n) = P(X \ge m)$.
    answer: false
    reason: The left side is $(1 - p)^m$, which is $P(X > m)$. The right side is $(1 - p)^{m - 1}$.
    symbols: {p: probability, n: natural, m: natural}
    claim: (1 - cdf(Geometric(p), n + m - 1))/(1 - cdf(Geometric(p), n - 1)) == 1 - cdf(Geometric(p), m - 1)
    hints:
      - How many trials must fail for $X \ge k$? Use that tail on both sides.

  - id: geometric-redialling
    type: computed
    tags: [exam]
    vars:
      p: between(0.1, 0.4, step=0.05)
      k: between(3, 6)
      failed: between(2, 7)
      more: between(2, 4)
    question: |
      Each call to a busy surgery gets through independently with probability $<<p>>$. Let $X$ be the
      number of calls made, including the one that gets through.
    parts:
      - name: exactly
        ask: Find $P(X = <<k>>)$.
        answer: p*(1 - p)^(k - 1)
        checks:
          - answer == pmf(Binomial(k, p), 1)/k
        mistakes:
          - answer: p*(1 - p)^k
            why: That has <<k>> failures before the success. $X$ counts the successful call too.
      - name: at_least
        ask: Find $P(X \ge <<k>>)$.
        answer: (1 - p)^(k - 1)
        checks:
          - answer == 1 - sum(pmf(Geometric(p), j) for j in range(1, k))
        mistakes:
          - answer: (1 - p)^k
            why: That is $P(X > <<k>>)$.
      - name: soon
        ask: The first <<failed>> calls have failed. How likely is it that at most <<more>> more are needed?
        answer: 1 - (1 - p)^more
        checks:
          - answer == sum(pmf(Geometric(p), failed + j + 1) for j in range(more))/(1 - cdf(Geometric(p), failed))
        mistakes:
          - answer: 1 - (1 - p)^(failed + more)
            why: That is the chance as seen before the first call. Past failures bring success no nearer.
    hints:
      - For each event, ask which calls must fail.
      - $P(X = k) = p(1 - p)^{k - 1}$ and $P(X \ge k) = (1 - p)^{k - 1}$. After failures, the wait starts afresh.
      - The first two parts need <<k - 1>> failures, each with chance $<<1 - p>>$. The last is the complement of <<more>> failures.
    solution: |
      - $P(X = <<k>>) = <<1 - p>>^<<k - 1>> \times <<p>> <<equals(exactly)>>$.
      - $P(X \ge <<k>>) = <<1 - p>>^<<k - 1>> <<equals(at_least)>>$.
      - By memorylessness the failed calls do not matter: $1 - <<1 - p>>^<<more>> <<equals(soon)>>$.

  - id: negative-binomial-family
    type: cloze
    text: |
      The number of failures before the $r$-th success, in independent trials with success chance $p$,
      is negative binomial on $k = 0, 1, \dots$:

      $$P(X = k) = {{c1::\binom{k + r - 1}{k} p^r (1 - p)^k}}$$

      Its mean is ${{c2::r(1 - p)/p}}$ and its variance is ${{c2::r(1 - p)/p^2}}$.
    wrong:
      c1:
        - $\binom{k + r}{k} p^r (1 - p)^k$
        - $\binom{k + r - 1}{k} p^k (1 - p)^r$
        - $\binom{k + r}{k} p^k (1 - p)^r$
      c2: [$r(1 - p)/p$, $r(1 - p)/p^2$, $rp/(1 - p)$, $rp/(1 - p)^2$]

  - id: negative-binomial-recruiting
    type: computed
    vars:
      p: between(0.3, 0.7, step=0.1)
      r: between(2, 5)
      k: between(2, 6)
    question: |
      Each person asked joins a study independently with probability $<<p>>$. Recruiting stops when <<r>>
      have joined. Let $X$ be the number who refuse.
    parts:
      - name: exactly
        ask: Find $P(X = <<k>>)$.
        answer: binomial(k + r - 1, k) * p^r * (1 - p)^k
        checks:
          - answer == pmf(Binomial(k + r, p), r) * r/(k + r)
        mistakes:
          - answer: binomial(k + r, k) * p^r * (1 - p)^k
            why: The last person asked must be one who joins, so only <<k + r - 1>> places are free.
      - name: refusals
        ask: Find the mean of $X$.
        answer: r*(1 - p)/p
        checks:
          - answer + r == r*mean(Geometric(p))
        mistakes:
          - answer: r/p
            why: That is the mean number of people asked, which includes the <<r>> who join.
    hints:
      - $X$ counts failures before a fixed number of successes. What must the last trial be?
      - $P(X = k) = \binom{k + r - 1}{k} p^r (1 - p)^k$, and the mean is $r(1 - p)/p$.
      - Put in $r = <<r>>$, $k = <<k>>$ and $p = <<p>>$.
    solution: |
      The <<k>> refusals fall anywhere among the first <<k + r - 1>> people, so

      $$\binom{<<k + r - 1>>}{<<k>>} \times <<p>>^<<r>> \times <<1 - p>>^<<k>> <<equals(exactly)>>$$

      The mean is $<<r>> \times <<1 - p>>/<<p>> = <<refusals>>$.

  - id: binomial-versus-negative-binomial
    tags: [lookalike]
    question: Both the binomial and the negative binomial describe repeated independent trials. What is fixed, and what is random, in each?
    answer: |
      - **Binomial:** the number of trials is fixed, and the successes are counted.
      - **Negative binomial:** the number of successes is fixed, and the failures on the way are counted.

  - id: poisson-distribution
    type: definition
    term: Poisson distribution
    definition: The law of the number of events in a fixed window, when they occur singly and independently at a constant average rate.
    translations: {tr: Poisson dağılımı}

  - id: poisson-family
    type: cloze
    priority: 1
    text: >-
      $\mathrm{Poisson}(\lambda)$, on $k = 0, 1, \dots$, has pmf ${{c1::e^{-\lambda}\lambda^k/k!}}$,
      mean ${{c2::\lambda}}$ and variance ${{c2::\lambda}}$.
    wrong:
      c1: ['$e^{-k}\lambda^k/k!$', '$e^{-\lambda}k^\lambda/k!$', '$e^{-k}k^\lambda/k!$']
      c2: [$1/\lambda$, $\lambda^2$, $1/\lambda^2$]

  - id: poisson-count-in-a-window
    type: computed
    tags: [exam]
    vars:
      hourly: between(3, 18, step=3)
      minutes: choice(10, 15, 20, 30, 40)
      k: between(2, 5)
      rate: hourly*minutes/60
    require:
      - 1 <= rate <= 5
    question: |
      Alerts reach an engineer singly and independently, at a constant average rate of <<hourly>> an hour.
      Consider the next <<minutes>> minutes.
    parts:
      - name: exactly
        ask: How likely are exactly <<k>> alerts?
        answer: exp(-rate)*rate^k/factorial(k)
        checks:
          - answer == sum(pmf(Poisson(rate/2), j)*pmf(Poisson(rate/2), k - j) for j in range(k + 1))
        mistakes:
          - answer: pmf(Poisson(hourly), k)
            why: That is for a whole hour. Scale the rate to the window first.
      - name: some
        ask: How likely is at least one alert?
        answer: 1 - exp(-rate)
        checks:
          - answer == cdf(Exponential(hourly), minutes/60)
        mistakes:
          - answer: rate*exp(-rate)
            why: That is exactly one. Take the complement of none.
    hints:
      - How many alerts does this window hold on average?
      - The count is Poisson, with $P(X = k) = e^{-\lambda}\lambda^k/k!$.
      - Here $\lambda = <<hourly>> \times <<minutes>>/60 = <<rate>>$.
    solution: |
      The count is Poisson with $\lambda = <<hourly>> \times <<minutes>>/60 = <<rate>>$.

      $$\begin{aligned} P(X = <<k>>) &= \frac{e^{-<<rate>>} \times <<rate>>^<<k>>}{<<k>>!} \approx <<sig(exactly, 3)>> \\ P(X \ge 1) &= 1 - e^{-<<rate>>} \approx <<sig(some, 4)>> \end{aligned}$$

  - id: binomial-tends-to-poisson
    type: cloze
    text: >-
      When $n$ is large and $p$ is {{c2::small}}, $\mathrm{Binomial}(n, p)$ is close to the Poisson
      distribution with $\lambda = {{c1::np}}$.
    wrong:
      c1: [$n/p$, $p/n$, $n(1 - p)$]
      c2: [close to 1, close to one half]
    notes: It is the limit as $n \to \infty$ with $np$ held fixed.

  - id: poisson-approximation-of-rare-faults
    type: computed
    tags: [exam]
    vars:
      n: between(500, 4000, step=100)
      p: choice(0.0005, 0.001, 0.002, 0.0025)
      binomial_zero: (1 - p)^n
      binomial_at_most_2: sum(pmf(Binomial(n, p), k) for k in range(3))
    require:
      - 0.5 <= n*p <= 5
    question: |
      A message has <<n>> bits, and each is flipped independently with probability $<<p>>$.
    parts:
      - name: rate
        ask: Which Poisson rate $\lambda$ approximates the number of flipped bits?
        answer: n*p
        checks:
          - close(answer, -ln(binomial_zero), 0.002*n*p)
      - name: poisson_zero
        ask: Use it to estimate the chance that no bit is flipped.
        answer: exp(-rate)
        checks:
          - -ln(answer) == mean(Binomial(n, p))
          - close(answer, binomial_zero, 0.001)
      - name: poisson_at_most_2
        ask: Use it to estimate the chance that at most two are flipped.
        answer: exp(-rate)*(1 + rate + rate^2/2)
        checks:
          - answer == 1 - cdf(Gamma(3, rate=1), rate)
          - close(answer, binomial_at_most_2, 0.001)
        mistakes:
          - answer: exp(-rate)*(1 + rate)
            why: That is for fewer than two. Add the term for exactly two.
    examples:
      - name: binomial-vs-poisson-2000
        given: {n: 2000, p: 1/1000}
        expect:
          rate: 2
          binomial_zero: 0.1352
          poisson_zero: 0.135335
          binomial_at_most_2: 0.676676
          poisson_at_most_2: 0.676676
    hints:
      - There are many trials, each with a tiny chance. Match the means.
      - With $\lambda = np$, $P(X = k) \approx e^{-\lambda}\lambda^k/k!$.
      - Add the terms for $k = 0, 1, 2$ with $\lambda = <<n>> \times <<p>>$.
    solution: |
      With $\lambda = <<n>> \times <<p>> = <<rate>>$,

      - $P(X = 0) \approx e^{-<<rate>>} \approx <<sig(poisson_zero, 4)>>$
      - $P(X \le 2) \approx e^{-<<rate>>}(1 + <<rate>> + <<rate^2/2>>) \approx <<sig(poisson_at_most_2, 4)>>$

      The binomial itself gives $<<sig(binomial_zero, 4)>>$ and $<<sig(binomial_at_most_2, 4)>>$.

  # Continuous families

  - id: uniform-family
    type: cloze
    text: >-
      The uniform distribution on $[a, b]$ has density ${{c1::1/(b - a)}}$ there, mean
      ${{c1::(a + b)/2}}$ and variance ${{c2::(b - a)^2/12}}$.
    wrong:
      c1: [$1/(b - a)$, $(a + b)/2$, $(b - a)/2$, $1/(a + b)$]
      c2: [$(b - a)^2/4$, $(b - a)/12$, $(b^2 - a^2)/12$]

  - id: exponential-distribution-formulas
    type: cloze
    text: >-
      The exponential distribution with rate $\lambda$, on $x \ge 0$, has density
      ${{c1::\lambda e^{-\lambda x} }}$, mean ${{c2::1/\lambda}}$ and variance ${{c2::1/\lambda^2}}$.
    wrong:
      c1: ['$e^{-\lambda x}$', '$1 - e^{-\lambda x}$', '$e^{-x/\lambda}/\lambda$']
      c2: [$\lambda$, $\lambda^2$, $1/\lambda$, $1/\lambda^2$]

  - id: derive-exponential-memoryless
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {lambda: positive, s: positive, t: positive, x: positive}
    vars:
      pdf: lambda*exp(-lambda*x)
    question: $X$ has density $\lambda e^{-\lambda x}$ on $x \ge 0$. Let $s, t > 0$.
    parts:
      - name: tail
        ask: Derive $P(X > t)$.
        answer: exp(-lambda*t)
        checks:
          - answer == integrate(pdf, x, t, oo)
        mistakes:
          - answer: 1 - exp(-lambda*t)
            why: That is the CDF, $P(X \le t)$.
      - name: conditional
        ask: Derive $P(X > s + t \mid X > s)$.
        answer: exp(-lambda*t)
        checks:
          - answer == integrate(pdf, x, s + t, oo)/integrate(pdf, x, s, oo)
        mistakes:
          - answer: exp(-lambda*(s + t))
            why: That is the joint probability. Divide it by $P(X > s)$.
    examples:
      - name: symbolic-exponential-memoryless
        given: {pdf: lambda*exp(-lambda*x)}
        expect: {tail: exp(-lambda*t), conditional: exp(-lambda*t)}
    hints:
      - Integrate the density from $t$ to infinity.
      - The event $X > s + t$ lies inside $X > s$.
    solution: |
      $$P(X > t) = \int_t^\infty \lambda e^{-\lambda x}\,dx = e^{-\lambda t}$$

      The conditional probability is a ratio of tails, in which $s$ cancels:

      $$\frac{e^{-\lambda(s + t)}}{e^{-\lambda s}} = e^{-\lambda t} = P(X > t)$$

  - id: exponential-remaining-life
    type: computed
    tags: [exam]
    vars:
      life: choice(4, 5, 8, 10, 20)
      age: between(2, 6)
      extra: between(2, 6)
    question: |
      A sensor's lifetime is exponential with a mean of <<life>> years. It has worked for <<age>> years.
    parts:
      - name: survives
        ask: How likely is it to work for at least <<extra>> more?
        answer: exp(-extra/life)
        checks:
          - answer == (1 - cdf(Exponential(scale=life), age + extra))/(1 - cdf(Exponential(scale=life), age))
        mistakes:
          - answer: exp(-(age + extra)/life)
            why: That is the chance for a new sensor to reach <<age + extra>> years. Condition on the years survived.
          - answer: exp(-extra*life)
            why: The rate is the reciprocal of the mean.
      - name: half
        ask: What is the median of its remaining lifetime?
        answer: life*ln(2)
        unit: years
        checks:
          - 1 - cdf(Exponential(scale=life), age + answer) == (1 - cdf(Exponential(scale=life), age))/2
        mistakes:
          - answer: life
            why: That is the mean. The long right tail pulls it above the median.
    hints:
      - Does an exponential lifetime depend on the age reached?
      - The remaining life has $P(T > t) = e^{-\lambda t}$. At the median this is $1/2$.
      - The rate is $\lambda = 1/<<life>>$ per year.
    solution: |
      By memorylessness the remaining life $T$ is again exponential, with rate $1/<<life>>$.

      $$P(T \ge <<extra>>) = e^{-<<extra>>/<<life>>} \approx <<sig(survives, 3)>>$$

      Solving $e^{-t/<<life>>} = 1/2$ gives $t = <<life>> \ln 2 \approx <<sig(half, 3)>>$ years.

  - id: uniform-wait-is-memoryless
    type: truefalse
    tags: [exam]
    statement: A waiting time that is uniform between 0 and 10 minutes is memoryless.
    answer: false
    reason: >-
      $P(X > 4) = 0.6$, but $P(X > 9 \mid X > 5) = 0.2$. Among continuous waiting times, only the
      exponential is memoryless.
    claim: (1 - cdf(Uniform(0, 10), 9))/(1 - cdf(Uniform(0, 10), 5)) == 1 - cdf(Uniform(0, 10), 4)
    hints:
      - Compare the chance of waiting over 4 minutes at the start with that of 4 more after 5 have passed.

  - id: gaussian-distribution
    type: definition
    term: Gaussian (normal) distribution
    definition: The bell-shaped law on the real line whose log-density is a downward parabola, fixed by its mean and variance.
    translations: {tr: normal dağılım}

  - id: gaussian-family
    type: cloze
    priority: 1
    text: |
      $\mathcal{N}(\mu, \sigma^2)$, with mean $\mu$ and variance $\sigma^2$, has density

      $$f(x) = {{c1::\frac{1}{\sqrt{2\pi\sigma^2} } }} \exp\left({{c2::-\frac{(x - \mu)^2}{2\sigma^2} }}\right)$$
    wrong:
      c1:
        - $\frac{1}{2\pi\sigma^2}$
        - $\frac{1}{\sqrt{2\pi\sigma}}$
        - $\frac{1}{\sqrt{\pi\sigma^2}}$
      c2:
        - $-\frac{(x - \mu)^2}{\sigma^2}$
        - $-\frac{(x - \mu)^2}{2\sigma}$
        - $-\frac{|x - \mu|}{\sigma}$

  - id: standardising-formula
    type: cloze
    text: If $X \sim \mathcal{N}(\mu, \sigma^2)$, then $Z = {{c1::(X - \mu)/\sigma}}$ is $\mathcal{N}(0, 1)$.
    wrong:
      c1: [$(X - \mu)/\sigma^2$, $X/\sigma - \mu$, $X/\sigma^2 - \mu$]

  - id: gaussian-probability-method
    type: steps
    question: How do you find $P(a \le X \le b)$ for $X \sim \mathcal{N}(\mu, \sigma^2)$ from a table of the standard normal CDF $\Phi$ at positive arguments?
    steps:
      - Take the square root of the variance to get $\sigma$.
      - Standardise the ends to $z_a = (a - \mu)/\sigma$ and $z_b = (b - \mu)/\sigma$.
      - Look both up, using $\Phi(-z) = 1 - \Phi(z)$ for a negative one.
      - Subtract to get $\Phi(z_b) - \Phi(z_a)$.

  - id: standardised-by-the-variance
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      $X$ is Gaussian with mean 10 and variance 4, and $\Phi$ is the standard normal CDF. Which step
      in this calculation of $P(X > 14)$ is the first to go wrong?
    choices:
      - text: Subtract the mean, to get $P(X - 10 > 4)$.
        why: This is the same event.
      - text: Divide by 4, to get $P(Z > 1)$ for a standard normal $Z$.
        correct: true
        why: Divide by the standard deviation, 2, and not by the variance. That gives $P(Z > 2) \approx 0.023$.
      - text: Write this as $1 - \Phi(1)$.
        why: This follows from the line before.
      - text: Look up $\Phi(1) \approx 0.841$, and answer $0.159$.
        why: The table value is right. The argument was already wrong.
      - text: No step goes wrong.

  - id: gaussian-two-sided-tails
    type: cloze
    priority: 1
    text: >-
      For a standard normal $Z$, $P(|Z| \ge z)$ is about {{c1::0.317}} at $z = 1$, 0.050 at
      $z = {{c2::1.96}}$, and {{c3::0.0455}} at $z = 2$.

  - id: read-gaussian-tail-areas
    type: choice
    tags: [exam]
    figures:
      tails:
        x: [-4, 4]
        y: [0, 0.42]
        x_label: $z$
        y_label: density
        curves:
          - {y: 'pdf(Normal(0, sd=1), x)', shade: [-4, -1]}
          - {y: 'pdf(Normal(0, sd=1), x)', range: [2, 4], shade: [2, 4]}
    question: |
      The standard normal density is shaded below $-1$ and above $2$. About how large is the shaded area?

      ![A bell curve with a wide left tail and a thin right tail shaded](figure:tails)
    choices:
      - text: $0.18$
        correct: close(0.18, 1 + cdf(Normal(0, sd=1), -1) - cdf(Normal(0, sd=1), 2), 0.005)
        why: Each tail is half of a two-sided one, so the area is $0.317/2 + 0.0455/2$.
      - text: $0.36$
        why: That adds the two-sided figures 0.317 and 0.0455. Only one side of each is shaded.
      - text: $0.05$
        why: That is about the area beyond 2 on both sides.
      - text: $0.82$
        why: That is the unshaded part.

  - id: gaussian-two-sided-from-table
    type: computed
    vars:
      z: [between(0.5, 1.2, step=0.1), choice(1.28, 1.5, 1.64, 1.75, 1.96), between(2, 2.5, step=0.1)]
      below: >-
        [cdf(Normal(0, sd=1), value) for value in z]
    question: |
      The CDF $\Phi$ of a standard normal variable $Z$ has these values.

      <<table(zip(z, round(below, 5)), header=["z", "Φ(z)"])>>
    parts:
      - name: tails
        ask: Find $P(|Z| \ge z)$ for each of the three values of $z$, in order.
        answer: >-
          [2*cdf(Normal(0, sd=1), -value) for value in z]
        checks:
          - answer/2 + below == [1, 1, 1]
        mistakes:
          - answer: 1 - below
            why: Those are the upper tails alone. The lower tails are just as large.
    examples:
      - name: standard-normal-tails
        given: {z: [1, 49/25, 2]}
        expect: {tails: [0.317311, 0.0499958, 0.0455003]}
    hints:
      - The event has two pieces, and the density is symmetric.
      - $P(|Z| \ge z) = 2(1 - \Phi(z))$.
      - The first is $2(1 - <<round(below[0], 5)>>)$.
    solution: |
      Double each upper tail $1 - \Phi(z)$:

      - $2 \times <<round(1 - below[0], 5)>> \approx <<sig(tails[0], 3)>>$
      - $2 \times <<round(1 - below[1], 5)>> \approx <<sig(tails[1], 3)>>$
      - $2 \times <<round(1 - below[2], 5)>> \approx <<sig(tails[2], 3)>>$

  - id: gaussian-noise-tail-and-spread
    type: computed
    tags: [exam]
    vars:
      variance: choice(0.2, 0.4, 0.5, 0.6, 0.8, 2, 3, 4)^2
      threshold: choice(1, 1.5, 2, 2.5)*sqrt(variance)
      target: choice(0.01, 0.05, 0.1)
      z: threshold/sqrt(variance)
      z_target: quantile(Normal(0, sd=1), 1 - target/2)
      sd_for_target: threshold/z_target
    question: |
      A rangefinder's error, in centimetres, is Gaussian with mean 0 and variance $<<variance>>$. A
      reading is *bad* if it is off by $<<threshold>>$ cm or more, either way. For a standard normal $Z$:

      | $z$ | $P(Z \ge z)$ | $z$ | $P(Z \ge z)$ |
      | --- | --- | --- | --- |
      | 1 | 0.1587 | 1.282 | 0.1 |
      | 1.5 | 0.06681 | 1.645 | 0.05 |
      | 2 | 0.02275 | 1.960 | 0.025 |
      | 2.5 | 0.00621 | 2.576 | 0.005 |
    parts:
      - name: tail
        ask: How likely is a bad reading?
        answer: 2*(1 - cdf(Normal(0, sd=1), z))
        checks:
          - answer == 2*cdf(Normal(0, var=variance), -threshold)
        mistakes:
          - answer: 2*(1 - cdf(Normal(0, sd=1), threshold/variance))
            why: That standardises by the variance. Divide by its square root.
          - answer: 1 - cdf(Normal(0, sd=1), z)
            why: That is one tail, but the error can have either sign.
      - name: variance_for_target
        ask: At what variance would <<percent(target)>> of readings be bad?
        answer: sd_for_target^2
        unit: cm²
        checks:
          - answer > 0 and 2*cdf(Normal(0, var=answer), -threshold) == target
        mistakes:
          - answer: sd_for_target
            why: That is the standard deviation. Square it.
    examples:
      - name: normal-tail-and-inverse
        given: {variance: 1/4, threshold: 1, target: 1/20}
        expect: {tail: 0.0455003, sd_for_target: 0.510213, variance_for_target: 0.260318}
    hints:
      - Measure the threshold in standard deviations.
      - $P(|X| \ge t) = 2P(Z \ge t/\sigma)$. For the second part, read the table backwards.
      - At present $\sigma = <<sqrt(variance)>>$. The target leaves $<<target/2>>$ in each tail.
    solution: |
      With $\sigma = <<sqrt(variance)>>$, the threshold is $z = <<z>>$, and $2P(Z \ge <<z>>) \approx <<sig(tail, 3)>>$.

      For $<<target/2>>$ in each tail, the threshold must be $<<round(z_target, 3)>>$ standard deviations:

      $$\sigma^2 \approx \left(\frac{<<threshold>>}{<<round(z_target, 3)>>}\right)^2 \approx <<sig((threshold/round(z_target, 3))^2, 4)>>$$

  - id: laplace-family
    type: cloze
    text: |
      The Laplace distribution with location $\mu$ and scale $b$ has, on the whole real line, density

      $$f(x) = {{c1::\frac{1}{2b} \exp\left(-\frac{|x - \mu|}{b}\right)}}$$

      Its mean is ${{c2::\mu}}$ and its variance is ${{c2::2b^2}}$.
    wrong:
      c1:
        - $\frac{1}{b} \exp\left(-\frac{|x - \mu|}{b}\right)$
        - $\frac{1}{2b} \exp\left(-\frac{(x - \mu)^2}{b}\right)$
        - $\frac{1}{b} \exp\left(-b\,|x - \mu|\right)$
      c2: [$\mu$, $\mu + b$, $b^2$, $2b^2$]

  - id: laplace-has-heavier-tails
    type: truefalse
    tags: [exam]
    statement: >-
      A Laplace variable is more likely than a Gaussian one to fall over three standard deviations
      from its mean.
    answer: true
    reason: >-
      Its log-density falls linearly, and the Gaussian's quadratically. The chances are about 0.014
      and 0.003.
    claim: cdf(Laplace(0, 1), -3*sd(Laplace(0, 1))) > cdf(Normal(0, sd=1), -3)
    hints:
      - How fast does each log-density fall with the distance from the mean?

  - id: beta-distribution
    type: definition
    term: beta distribution
    definition: The family on $[0, 1]$ with density proportional to $x^{a - 1}(1 - x)^{b - 1}$, often used for an unknown probability.
    translations: {tr: beta dağılımı}

  - id: beta-family
    type: cloze
    priority: 1
    text: |
      $\mathrm{Beta}(a, b)$, on $[0, 1]$, has density ${{c1::x^{a - 1}(1 - x)^{b - 1} }}/B(a, b)$, mean
      ${{c2::a/(a + b)}}$ and variance

      $${{c3::\frac{ab}{(a + b)^2(a + b + 1)} }}$$
    wrong:
      c1: [$x^a (1 - x)^b$, '$x^{b - 1}(1 - x)^{a - 1}$', $x^b (1 - x)^a$]
      c2: [$b/(a + b)$, $(a - 1)/(a + b - 2)$, $a/b$]
      c3:
        - $\frac{ab}{(a + b)^2}$
        - $\frac{ab}{(a + b)(a + b + 1)}$
        - $\frac{ab}{(a + b)^2(a + b - 1)}$

  - id: match-beta-shapes
    tags: [lookalike]
    figures:
      shapes:
        x: [0, 1]
        y: [0, 4]
        x_label: $x$
        y_label: density
        curves:
          - {y: 'pdf(Beta(2, 6), x)', label: A}
          - {y: 'pdf(Beta(0.5, 0.5), x)', range: [0.005, 0.995], label: B}
          - {y: 'pdf(Beta(6, 6), x)', label: C}
          - {y: 'pdf(Beta(1, 1), x)', label: D}
    question: |
      Match the curves to $\mathrm{Beta}(0.5, 0.5)$, $\mathrm{Beta}(1, 1)$, $\mathrm{Beta}(2, 6)$ and $\mathrm{Beta}(6, 6)$.

      ![A peaks on the left, B is U-shaped, C peaks in the middle and D is flat](figure:shapes)
    answer: |
      - A is $\mathrm{Beta}(2, 6)$: with $a < b$, the mass leans towards 0.
      - B is $\mathrm{Beta}(0.5, 0.5)$: parameters below 1 pile it up at the ends.
      - C is $\mathrm{Beta}(6, 6)$: equal parameters give symmetry, and large ones a narrow peak.
      - D is $\mathrm{Beta}(1, 1)$, the uniform distribution.

  - id: beta-doubled-parameters-narrower
    type: truefalse
    tags: [exam]
    statement: Doubling both parameters of a beta distribution keeps its mean and reduces its variance.
    answer: true
    reason: The mean $m = a/(a + b)$ depends only on their ratio. The variance is $m(1 - m)/(a + b + 1)$.
    symbols: {a: positive, b: positive}
    claim: mean(Beta(2*a, 2*b)) == mean(Beta(a, b)) and variance(Beta(2*a, 2*b)) < variance(Beta(a, b))
    hints:
      - Write the variance in terms of the mean and $a + b$.

  - id: beta-moments-from-density
    type: computed
    tags: [exam]
    vars:
      a: between(3, 11)
      b: between(3, 11)
    question: |
      The share $X$ of a field that is flooded has density proportional to $x^<<a - 1>>(1 - x)^<<b - 1>>$ on $[0, 1]$.
    parts:
      - name: centre
        ask: Find the mean of $X$.
        answer: a/(a + b)
        checks:
          - answer == beta(a + 1, b)/beta(a, b)
        mistakes:
          - answer: (a - 1)/(a + b - 2)
            why: The exponents are $a - 1$ and $b - 1$, so add 1 to each first.
      - name: spread
        ask: Find the variance of $X$.
        answer: a*b/((a + b)^2*(a + b + 1))
        checks:
          - answer == beta(a + 2, b)/beta(a, b) - centre^2
        mistakes:
          - answer: a*b/(a + b)^2
            why: The denominator has a further factor $a + b + 1$.
    hints:
      - Recognise the family, and read its parameters from the exponents.
      - $\mathrm{Beta}(a, b)$ has mean $m = a/(a + b)$ and variance $m(1 - m)/(a + b + 1)$.
      - Here $a = <<a>>$ and $b = <<b>>$.
    solution: |
      Adding 1 to each exponent gives $\mathrm{Beta}(<<a>>, <<b>>)$, with mean $<<a>>/<<a + b>> <<equals(centre)>>$ and variance

      $$\frac{<<a>> \times <<b>>}{<<a + b>>^2 \times <<a + b + 1>>} <<equals(spread)>>$$

  - id: gamma-family
    type: cloze
    priority: 1
    text: |
      $\mathrm{Gamma}(a, b)$ with shape $a$ and rate $b$, on $x > 0$, has density

      $$f(x) = \frac{b^a}{\Gamma(a)}\,{{c1::x^{a - 1} e^{-bx} }}$$

      with mean ${{c2::a/b}}$ and variance ${{c2::a/b^2}}$.
    wrong:
      c1: ['$x^a e^{-bx}$', '$x^{a - 1} e^{-x/b}$', '$x^a e^{-x/b}$']
      c2: [$a/b$, $a/b^2$, $ab$, $ab^2$]

  - id: match-gamma-shapes
    tags: [lookalike]
    figures:
      shapes:
        x: [0, 8]
        y: [0, 1.05]
        x_label: $x$
        y_label: density
        curves:
          - {y: 'pdf(Gamma(3, rate=1), x)', label: A}
          - {y: 'pdf(Gamma(1, rate=1), x)', label: B}
          - {y: 'pdf(Gamma(3, rate=3), x)', label: C}
    question: |
      Match the curves to $\mathrm{Gamma}(1, 1)$, $\mathrm{Gamma}(3, 1)$ and $\mathrm{Gamma}(3, 3)$, each given by shape and rate.

      ![A is a low, wide hump, B falls from the start, and C is a tall, narrow hump near 0](figure:shapes)
    answer: |
      - B is $\mathrm{Gamma}(1, 1)$: shape 1 gives the exponential distribution.
      - A is $\mathrm{Gamma}(3, 1)$: a shape above 1 gives a hump, here with mean 3.
      - C is $\mathrm{Gamma}(3, 3)$: tripling the rate squeezes A towards 0, to mean 1.

  - id: gamma-rate-raises-the-mean
    type: truefalse
    tags: [exam]
    statement: With its shape held fixed, a Gamma distribution's mean grows with its rate.
    answer: false
    reason: The mean is shape over rate, so it falls. It grows with the *scale*, which is the reciprocal of the rate.
    symbols: {a: positive, b: positive, h: positive}
    claim: mean(Gamma(a, rate=b + h)) > mean(Gamma(a, rate=b))
    hints:
      - Shape 1 gives the exponential distribution. What is its mean?

  - id: gamma-from-mean-and-variance
    type: computed
    vars:
      m: between(2, 36)
      v: m/choice(0.25, 0.5, 2, 4, 5)
    require:
      - m^2/v == floor(m^2/v) and 2 <= m^2/v <= 50
    question: |
      Repair times have mean <<m>> hours and variance $<<v>>$ hours². You model them by a Gamma
      distribution with the same mean and variance.
    parts:
      - name: b
        ask: What is its rate?
        answer: m/v
        unit: per hour
        checks:
          - answer > 0 and variance(Gamma(m*answer, rate=answer)) == v
        mistakes:
          - answer: v/m
            why: That is the scale, the reciprocal of the rate.
      - name: a
        ask: What is its shape?
        answer: m^2/v
        checks:
          - answer > 0 and mean(Gamma(answer, rate=b)) == m
    hints:
      - Write both moments in terms of the shape $a$ and the rate $b$.
      - The mean is $a/b$ and the variance is $a/b^2$, so their ratio is $b$.
      - Work out $b = <<m>>/<<v>>$, then $a = <<m>>\,b$.
    solution: |
      Dividing $a/b = <<m>>$ by $a/b^2 = <<v>>$ gives $b = <<b>>$. Then $a = <<m>> \times <<b>> = <<a>>$.

  - id: dirichlet-family
    type: cloze
    text: |
      $\mathrm{Dir}(\alpha)$ lives on {{c1::the simplex, where $\theta_j \ge 0$ and $\sum_j \theta_j = 1$::its support}}. Its
      density is ${{c2::\prod_j \theta_j^{\alpha_j - 1} }}/B(\alpha)$. With $\alpha_0 = \sum_j \alpha_j$,
      $\theta_j$ has mean $m_j = {{c3::\alpha_j/\alpha_0}}$ and variance ${{c4::m_j(1 - m_j)/(\alpha_0 + 1)}}$.
    wrong:
      c1:
        - the corners, where one $\theta_j$ is 1 and the rest are 0
        - the sphere, where $\sum_j \theta_j^2 = 1$
        - the simplex, where $\theta_j \ge 0$ and $\sum_j \theta_j = \sum_j \alpha_j$
      c2:
        - $\prod_j \theta_j^{\alpha_j}$
        - $\sum_j \theta_j^{\alpha_j - 1}$
        - $\prod_j \alpha_j^{\theta_j - 1}$
      c3: [$\alpha_0/\alpha_j$, $(\alpha_j - 1)/\alpha_0$, $\alpha_j/(\alpha_0 + 1)$]
      c4: [$m_j(1 - m_j)/\alpha_0$, $m_j(1 - m_j)$, $m_j/(\alpha_0 + 1)$]
    notes: With two categories it is the beta distribution.

  - id: dirichlet-share-moments
    type: computed
    priority: 3
    vars:
      alpha: [between(1, 8), between(1, 8), between(1, 8)]
      total: sum(alpha)
    question: |
      The shares $(\theta_1, \theta_2, \theta_3)$ of commuters who walk, cycle and drive are
      $\mathrm{Dir}(<<alpha[0]>>, <<alpha[1]>>, <<alpha[2]>>)$.
    parts:
      - name: m
        ask: Find the mean of $\theta_2$.
        answer: alpha[1]/total
        checks:
          - answer == beta(alpha[1] + 1, alpha[0] + alpha[2])/beta(alpha[1], alpha[0] + alpha[2])
      - name: spread
        ask: Find the variance of $\theta_2$.
        answer: m*(1 - m)/(total + 1)
        checks:
          - answer == variance(Beta(alpha[1], alpha[0] + alpha[2]))
        mistakes:
          - answer: m*(1 - m)/total
            why: The divisor is $\alpha_0 + 1$.
    hints:
      - Start from the sum $\alpha_0$ of the parameters.
      - The mean is $m = \alpha_2/\alpha_0$, and the variance is $m(1 - m)/(\alpha_0 + 1)$.
      - Here $\alpha_2 = <<alpha[1]>>$ and $\alpha_0 = <<total>>$.
    solution: |
      The parameters sum to <<total>>, so the mean is $<<alpha[1]>>/<<total>> <<equals(m)>>$. The variance is

      $$\frac{<<alpha[1]>>}{<<total>>} \times \frac{<<total - alpha[1]>>}{<<total>>} \times \frac{1}{<<total + 1>>} <<equals(spread)>>$$

  # Which parameters are allowed

  - id: discrete-parameter-ranges
    type: cloze
    text: |
      | Family | Allowed parameters |
      | --- | --- |
      | $\mathrm{Bernoulli}(p)$ | {{c1::$0 \le p \le 1$}} |
      | $\mathrm{Binomial}(n, p)$ | {{c1::$n = 0, 1, \dots$ and $0 \le p \le 1$}} |
      | Categorical, $\theta$ | {{c2::$\theta_j \ge 0$ and $\sum_j \theta_j = 1$}} |
      | Geometric, $p$ | {{c3::$0 < p \le 1$}} |
      | Negative binomial, $r$ and $p$ | {{c3::$r = 1, 2, \dots$ and $0 < p \le 1$}} |
      | $\mathrm{Poisson}(\lambda)$ | {{c4::$\lambda > 0$}} |
    wrong:
      c1: [$p \ge 0$, $-1 \le p \le 1$, 'any real $n$, and $0 \le p \le 1$']
      c3: [$p > 0$, $p \ge 1$, '$r = 1, 2, \dots$ and $p > 0$']
    notes: >-
      With $p = 0$, a wait for a success never ends. A multinomial has the binomial's $n$ and the categorical's
      $\theta$. Some books allow any real $r > 0$, and $\lambda = 0$ for a count that is always 0.

  - id: continuous-parameter-ranges
    type: cloze
    text: |
      | Family | Allowed parameters |
      | --- | --- |
      | Uniform on $[a, b]$ | {{c1::$a < b$}} |
      | Exponential, rate $\lambda$ | {{c1::$\lambda > 0$}} |
      | $\mathcal{N}(\mu, \sigma^2)$ | {{c2::any $\mu$, and $\sigma^2 > 0$}} |
      | Laplace, $\mu$ and scale $b$ | {{c2::any $\mu$, and $b > 0$}} |
      | $\mathrm{Beta}(a, b)$ | {{c3::$a > 0$ and $b > 0$}} |
      | $\mathrm{Gamma}(a, b)$ | {{c3::$a > 0$ and $b > 0$}} |
      | $\mathrm{Dir}(\alpha)$ | {{c3::every $\alpha_j > 0$}} |
    notes: None of these need be a whole number. A multivariate Gaussian has a density when $\Sigma$ is positive definite.

  - id: which-parameters-are-allowed
    type: choice
    tags: [exam]
    question: Which of these are probability distributions?
    choices:
      - text: $\mathrm{Beta}(0.5, 3)$
        correct: true
        why: Both parameters are positive. The density is unbounded near 0, but its area is 1.
      - text: $\mathrm{Poisson}(2.5)$
        correct: true
        why: The counts are whole numbers, but their mean need not be.
      - text: $\mathcal{N}(-3, 0.01)$
        correct: true
        why: The mean may be any real number, and the variance is positive.
      - text: $\mathrm{Binomial}(2.5, 0.4)$
        why: The number of trials must be a whole number.
      - text: $\mathrm{Gamma}(0, 1)$
        why: The shape must be positive. At 0, the area under $x^{-1} e^{-x}$ is infinite.

  - id: beta-parameters-lie-in-unit-interval
    type: truefalse
    tags: [exam, lookalike]
    statement: Since a beta variable lies in $[0, 1]$, the parameters $a$ and $b$ must lie in $[0, 1]$ too.
    answer: false
    reason: >-
      The support and the range of the parameters are different things. Any $a, b > 0$ will do:
      $\mathrm{Beta}(2, 3)$ has the density $12x(1 - x)^2$.
    claim: integrate(12*x*(1 - x)^2, x, 0, 1) != 1
    hints:
      - For which $a$ and $b$ is the area under $x^{a - 1}(1 - x)^{b - 1}$ finite?
