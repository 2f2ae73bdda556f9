bank: cardproof-ml
title: Moments
deck: 1 Probability review::1.4 Moments
tags: [probability, moments]

functions:
  # The variance as half the mean squared gap between two independent copies.
  pair_variance(values, masses): >-
    sum(p*q*(x - y)^2 for x, p in zip(values, masses) for y, q in zip(values, masses))/2

cards:
  # Expectation

  - id: expectation
    type: definition
    term: expectation (of a random variable)
    definition: The probability-weighted average of a random variable's values, $\sum_x x\,p(x)$ or $\int x f(x)\,dx$.
    translations: {tr: beklenen değer}

  - id: mean-is-always-attainable
    type: truefalse
    tags: [exam]
    statement: The expectation of a random variable is one of the values that it can take.
    answer: false
    reason: It is a balance point, and need not be a possible value. A fair die has mean 3.5.
    claim: mean(range(1, 7)) in range(1, 7)
    hints:
      - Work out the expectation for a few simple discrete variables.

  - id: mean-of-a-fair-spinner
    type: computed
    priority: 3
    vars:
      faces: between(5, 80)
    question: A fair spinner has <<faces>> equal sectors, numbered from 1 to <<faces>>.
    parts:
      - name: mean
        ask: Find the expected score of one spin.
        answer: (faces + 1)/2
        checks:
          - answer == sum(k/faces for k in range(1, faces + 1))
        mistakes:
          - answer: faces/2
            why: The scores start at 1, not at 0.
      - name: attainable
        ask: A single spin can score exactly its expected value.
        answer: faces % 2 == 1
        checks:
          - answer == (mean in range(1, faces + 1))
    examples:
      - name: fair-die-mean
        given: {faces: 6}
        expect: {mean: 7/2, attainable: false}
    hints:
      - Every score has the same weight.
      - Use $1 + 2 + \dots + n = n(n + 1)/2$.
      - Divide $<<faces>> \times <<faces + 1>>/2$ by <<faces>>.
    solution: |
      $$\E[X] = \frac{1 + \dots + <<faces>>}{<<faces>>} = \frac{<<faces + 1>>}{2} = <<mean>>$$

      This <<"is" if attainable else "is not">> one of the scores.

  - id: expectation-of-a-function
    type: cloze
    text: >-
      If $X$ has pmf $p$, then $\E[g(X)] = {{c1::\sum_x g(x)\,p(x)}}$, with no need to find the
      distribution of $g(X)$.
    wrong:
      c1: ['$\sum_x x\,p(g(x))$', '$g\left(\sum_x x\,p(x)\right)$', '$\sum_x g(x)\,p(g(x))$']
    notes: For a density, replace the sum by an integral.

  - id: function-of-the-mean
    type: pitfall
    question: A 60 km trip is driven at a speed $V$ of 30 or 60 km/h, with equal chances. What is its expected duration?
    wrong: $60/\E[V] = 60/45$ hours, or 80 minutes.
    right: $\E[60/V] = (2 + 1)/2$ hours, or 90 minutes.
    why: $\E[g(X)] = g(\E[X])$ is guaranteed only for $g(x) = ax + b$. Otherwise apply $g$ first, and average afterwards.

  - id: linearity-of-expectation
    type: cloze
    priority: 1
    text: For constants $a$, $b$ and $c$, $\E[aX + bY + c] = {{c1::a\E[X] + b\E[Y] + c}}$, whether or not $X$ and $Y$ are independent.
    wrong:
      c1: ['$a\E[X] + b\E[Y]$', '$a^2\E[X] + b^2\E[Y]$', '$a^2\E[X] + b^2\E[Y] + c$']

  - id: linearity-without-independence
    type: truefalse
    tags: [exam]
    statement: For variables with finite means, $\E[X + Y] = \E[X] + \E[Y]$ holds even if $Y$ is a function of $X$.
    answer: true
    reason: >-
      The sum $\sum_{x, y} (x + y)\,p(x, y)$ splits into two sums, each over one marginal. The joint
      distribution never has to factorise.
    # X takes any three values, and Y is any function of it.
    symbols: {p: probability, q: probability, x1: real, x2: real, x3: real, y1: real, y2: real, y3: real}
    vars:
      masses: '[p, (1 - p)*q, (1 - p)*(1 - q)]'
    instance: dot(masses, [x1 + y1, x2 + y2, x3 + y3]) == dot(masses, [x1, x2, x3]) + dot(masses, [y1, y2, y3])
    hints:
      - Write $\E[X + g(X)]$ as a sum over the values of $X$.

  - id: indicator-function
    type: definition
    term: indicator function
    definition: The random variable that equals 1 when a given event occurs, and 0 when it does not.
    translations: {tr: gösterge fonksiyonu}

  - id: expectation-of-an-indicator
    type: cloze
    text: For the indicator of an event $A$, $\E[\mathbf{1}_A] = {{c1::P(A)}}$.
    wrong:
      c1: [$1 - P(A)$, $P(A)(1 - P(A))$, $1/P(A)$]
    notes: It is $1 \times P(A) + 0 \times (1 - P(A))$.

  - id: indicator-method
    type: steps
    question: How do you find the expectation of a count without finding its distribution?
    steps:
      - List the events whose occurrences are being counted.
      - Write the count as the sum of their indicators.
      - Use linearity to move the expectation inside the sum, dependent or not.
      - Replace each indicator's expectation by its event's probability, and add.

  - id: derive-expected-unseen-categories
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {K: natural, n: natural, j: natural}
    assume:
      - K > 1
    question: >-
      You make $n$ independent draws from $K \ge 2$ equally likely categories. Derive the expected number
      of categories that never appear.
    answer: K*(1 - 1/K)^n
    checks:
      - answer == summation(pmf(Binomial(n, 1/K), 0), j, 1, K)
    mistakes:
      - answer: K - n
        why: That assumes that no category is drawn twice.
    hints:
      - Give each category an indicator of being missed.
      - One draw misses a given category with probability $1 - 1/K$.
    solution: |
      Let $I_j = 1$ if category $j$ is never drawn. The draws are independent, so
      $\E[I_j] = (1 - 1/K)^n$. The $I_j$ are dependent, but linearity holds regardless:

      $$\E\Big[\sum_{j = 1}^K I_j\Big] = K\left(1 - \frac{1}{K}\right)^n$$

  - id: expected-missing-stickers
    type: computed
    tags: [exam]
    vars:
      categories: choice(5, 6, 8, 10, 12, 15, 20, 25)
      draws: between(5, 24)
    require:
      - draws <= 2*categories
    question: |
      Each cereal box holds one of <<categories>> stickers, all equally likely and independently of other
      boxes. You buy <<draws>> boxes.
    parts:
      - name: p_absent
        ask: How likely are you to lack one particular sticker?
        answer: (1 - 1/categories)^draws
        checks:
          - answer == 1 - sum(pmf(Geometric(1/categories), k) for k in range(1, draws + 1))
      - name: expected
        ask: How many different stickers do you expect to lack?
        answer: categories*p_absent
        checks:
          # Box k + 1 brings a new sticker if the k boxes before it all held other ones.
          - answer == categories - sum((1 - 1/categories)^k for k in range(draws))
        mistakes:
          - answer: categories*(1 - p_absent)
            why: That is the expected number of different stickers that you have.
          - answer: max(categories - draws, 0)
            why: That is the fewest that you can lack. Duplicates raise the average.
    examples:
      - name: expected-unseen-categories
        given: {categories: 10, draws: 10}
        expect: {p_absent: 3486784401/10000000000, expected: 3486784401/1000000000}
    hints:
      - Write the number missing as a sum of indicators, one for each sticker.
      - With $K$ stickers and $n$ boxes, each indicator has mean $(1 - 1/K)^n$.
      - Work out $(<<categories - 1>>/<<categories>>)^<<draws>>$, then multiply by <<categories>>.
    solution: |
      A given sticker is missed by every box with probability

      $$\left(\frac{<<categories - 1>>}{<<categories>>}\right)^<<draws>> \approx <<sig(p_absent, 4)>>$$

      By linearity, the expected number missing is <<categories>> times that, about $<<sig(expected, 3)>>$.

  - id: one-match-expected-in-a-shuffle
    type: truefalse
    priority: 3
    tags: [exam]
    statement: >-
      If $n$ marked scripts are handed back in a uniformly random order, the expected number of students
      who get their own is the same for every $n$.
    answer: true
    reason: Each student has chance $1/n$, and linearity adds $n$ such indicators to give 1.
    claim: >-
      all(mean([count([order[i] == i for i in range(n)]) for order in permutations(range(n))]) == 1
      for n in range(1, 6))
    hints:
      - Give each student an indicator of getting their own script.

  # Variance

  - id: variance
    type: definition
    term: variance
    definition: The expected squared distance of a random variable from its mean, $\E[(X - \E[X])^2]$.
    translations: {tr: varyans}

  - id: standard-deviation
    type: definition
    term: standard deviation
    definition: The square root of the variance. It measures spread in the variable's own units.

  - id: variance-shortcut
    type: cloze
    priority: 1
    tags: [quick]
    text: In terms of the first two moments of $X$, $\Var(X) = {{c1::\E[X^2] - (\E[X])^2}}$.
    wrong:
      c1: ['$(\E[X])^2 - \E[X^2]$', '$\E[X^2] - \E[X]$', '$\E[X^2] + (\E[X])^2$']

  - id: derive-variance-shortcut
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {mu: real, s: positive, x: real}
    vars:
      square: (x - mu)^2
    assume:
      - s >= mu^2
    question: >-
      $X$ has $\E[X] = \mu$ and $\E[X^2] = s$. Starting from $\E[(X - \mu)^2]$, derive $\Var(X)$ in terms
      of $\mu$ and $s$.
    answer: s - mu^2
    checks:
      # The expectation of a quadratic: its coefficients times the moments 1, mu and s.
      - answer == dot(subs([square, diff(square, x), diff(square, x, 2)/2], x, 0), [1, mu, s])
    mistakes:
      - answer: s + mu^2
        why: The cross term $-2\mu X$ has expectation $-2\mu^2$, not 0.
    hints:
      - Expand the square.
      - $\mu$ is a constant, so it comes out of an expectation.
    solution: |
      $$\begin{aligned} \Var(X) &= \E[X^2 - 2\mu X + \mu^2] \\ &= s - 2\mu \cdot \mu + \mu^2 \\ &= s - \mu^2 \end{aligned}$$

  - id: mean-square-equals-squared-mean
    type: truefalse
    tags: [exam]
    statement: For a random variable with finite variance, $\E[X^2] = (\E[X])^2$.
    answer: false
    reason: >-
      The left side is larger by $\Var(X)$, so they agree only for a constant. A fair 0-or-1 coin
      gives $1/2$ against $1/4$.
    symbols: {p: probability}
    claim: sum(x^2*pmf(Bernoulli(p), x) for x in [0, 1]) == mean(Bernoulli(p))^2
    hints:
      - Expand $\E[(X - \E[X])^2]$.

  - id: variance-from-pmf-method
    type: steps
    question: How do you get a standard deviation from a table of values $x$ and probabilities $p(x)$?
    steps:
      - Form the sums $\E[X] = \sum x\,p(x)$ and $\E[X^2] = \sum x^2 p(x)$.
      - Subtract $(\E[X])^2$ from $\E[X^2]$ to get the variance.
      - Confirm that the result is not negative.
      - Take its square root.

  - id: mean-and-variance-from-a-pmf
    type: computed
    tags: [exam]
    vars:
      values: cumsum([between(0, 1), between(1, 2), between(1, 3)])
      first: between(0.2, 0.6, step=0.1)
      second: between(0.1, 0.3, step=0.1)
      pmf: [first, second, 1 - first - second]
    question: |
      The number $X$ of spare parts used in a repair has this pmf.

      | $x$ | <<values[0]>> | <<values[1]>> | <<values[2]>> |
      | --- | --- | --- | --- |
      | $p(x)$ | <<pmf[0]>> | <<pmf[1]>> | <<pmf[2]>> |
    parts:
      - name: mean
        ask: Find $\E[X]$.
        answer: dot(values, pmf)
        checks:
          - answer == sum(p for k in range(values[2]) for x, p in zip(values, pmf) if x > k)
        mistakes:
          - answer: sum(values)/3
            why: The values are not equally likely. Weight each by its probability.
      - name: second_moment
        ask: Find $\E[X^2]$.
        answer: sum(x^2*p for x, p in zip(values, pmf))
        checks:
          - answer == pair_variance(values, pmf) + mean^2
        mistakes:
          - answer: mean^2
            why: Square each value first, and then average.
      - name: variance
        ask: Find $\Var(X)$.
        answer: second_moment - mean^2
        checks:
          - answer == sum((x - mean)^2*p for x, p in zip(values, pmf))
        mistakes:
          - answer: second_moment - mean
            why: It is the square of the mean that is subtracted.
    examples:
      - name: pmf-mean-variance
        given: {values: [0, 1, 2], pmf: [1/2, 3/10, 1/5]}
        expect: {mean: 7/10, second_moment: 11/10, variance: 61/100}
    hints:
      - Both moments are weighted averages, with the same weights.
      - $\E[X^k] = \sum x^k p(x)$, and $\Var(X) = \E[X^2] - (\E[X])^2$.
      - For $\E[X^2]$, weight the squares <<values[0]^2>>, <<values[1]^2>> and <<values[2]^2>>.
    solution: |
      - $\E[X] = <<values[0]>> \times <<pmf[0]>> + <<values[1]>> \times <<pmf[1]>> + <<values[2]>> \times <<pmf[2]>> = <<mean>>$
      - $\E[X^2] = <<values[0]^2>> \times <<pmf[0]>> + <<values[1]^2>> \times <<pmf[1]>> + <<values[2]^2>> \times <<pmf[2]>> = <<second_moment>>$
      - $\Var(X) = <<second_moment>> - <<mean>>^2 = <<variance>>$

  - id: power-density-moments
    type: computed
    tags: [exam]
    vars:
      k: between(1, 5)
      top: between(1, 12)
      # X/top has this distribution.
      unit: Beta(k + 1, 1)
      sd: top*sqrt((k + 1)/(k + 3))/(k + 2)
    symbols: {x: real}
    question: $X$ has density $f(x) = c\,<<x^k>>$ on $[0, <<top>>]$, and 0 elsewhere.
    parts:
      - name: constant
        ask: Find $c$.
        answer: (k + 1)/top^(k + 1)
        checks:
          - answer*(top/2)^k == pdf(unit, 1/2)/top
      - name: centre
        ask: Find $\E[X]$.
        answer: top*(k + 1)/(k + 2)
        checks:
          - answer == top*mean(unit)
        mistakes:
          - answer: top/2
            why: The midpoint is the mean of a symmetric density. This one leans to the right.
      - name: spread
        ask: Find $\Var(X)$.
        answer: top^2*(k + 1)/(k + 3) - centre^2
        checks:
          - answer == top^2*variance(unit)
        mistakes:
          - answer: top^2*(k + 1)/(k + 3)
            why: That is $\E[X^2]$. Subtract the squared mean.
      - name: p_above_half
        ask: Find $P(X > <<top/2>>)$.
        answer: 1 - 1/2^(k + 1)
        checks:
          - answer == 1 - cdf(unit, 1/2)
    examples:
      - name: power-density-moments-1
        given: {k: 1, top: 1}
        expect: {constant: 2, centre: 2/3, spread: 1/18, sd: 0.235702, p_above_half: 3/4}
    hints:
      - The total area fixes $c$. Every other part is an integral of a power too.
      - $\E[X^m] = \int x^m f(x)\,dx$, and $\int_0^t x^j\,dx = t^{j + 1}/(j + 1)$.
      - Start from $c \times <<top>>^<<k + 1>>/<<k + 1>> = 1$.
    solution: |
      The area is $c \times <<top>>^<<k + 1>>/<<k + 1>> = 1$, so $c = <<fraction(constant)>>$.

      $$\begin{aligned} \E[X] &= c \times <<top>>^<<k + 2>>/<<k + 2>> = <<fraction(centre)>> \\ \E[X^2] &= c \times <<top>>^<<k + 3>>/<<k + 3>> = <<fraction(spread + centre^2)>> \end{aligned}$$

      So $\Var(X) = \E[X^2] - (\E[X])^2 = <<fraction(spread)>>$. The CDF at the midpoint is $(1/2)^<<k + 1>>$,
      which leaves $<<fraction(p_above_half)>>$ above it.

  - id: variance-under-scale-and-shift
    type: cloze
    priority: 1
    text: >-
      For constants $a$ and $b$, $\Var(aX + b) = {{c1::a^2 \Var(X)}}$. If $X$ has standard deviation
      $\sigma$, that of $aX + b$ is ${{c1::|a|\,\sigma}}$.
    wrong:
      c1: [$a \Var(X)$, $a^2 \Var(X) + b$, '$a\,\sigma$', '$|a|\,\sigma + b$']

  - id: derive-variance-scaling
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {a: real, b: real, mu: real, sigma: positive, x: real}
    question: $X$ has mean $\mu$ and variance $\sigma^2$. From the definition of variance, derive $\Var(aX + b)$.
    answer: a^2*sigma^2
    checks:
      # Every squared deviation grows by one factor, so their mean does too.
      - (a*x + b - (a*mu + b))^2 == answer/sigma^2*(x - mu)^2
    mistakes:
      - answer: a*sigma^2
        why: The factor $a$ stands inside the square.
      - answer: a^2*sigma^2 + b
        why: The shift moves the mean as well, so it cancels from every deviation.
    hints:
      - What is the mean of $aX + b$?
      - Simplify the deviation from that mean before squaring it.
    solution: |
      The mean is $a\mu + b$, so the deviation from it is $a(X - \mu)$, and

      $$\E[a^2(X - \mu)^2] = a^2\sigma^2$$

  - id: variance-after-recalibration
    type: computed
    tags: [exam]
    vars:
      before: between(2, 7)^2
      a: choice(-1, 1)*between(2, 5)
      b: between(3, 15, step=3)
    question: A raw reading $X$ has variance <<before>>. It is recalibrated to $Y = <<a>>X + <<b>>$.
    parts:
      - name: after
        ask: Find $\Var(Y)$.
        answer: a^2*before
        checks:
          - answer == variance([a*x + b for x in [1 - sqrt(before), 1 + sqrt(before)]])
        mistakes:
          - answer: a*before
            why: Variance is in squared units, so the scale factor is squared.
          - answer: a^2*before + b
            why: A shift moves every value alike, and leaves the spread as it was.
      - name: sd
        ask: Find the standard deviation of $Y$.
        answer: abs(a)*sqrt(before)
        checks:
          - answer > 0 and answer^2 == after
    examples:
      - name: affine-variance
        given: {before: 4, a: -2, b: 3}
        expect: {after: 16, sd: 4}
    hints:
      - Which of the two constants changes the distances between values?
      - $\Var(aX + b) = a^2\Var(X)$.
      - Work out $<<a>>^2 \times <<before>>$, then take the positive root.
    solution: |
      The shift drops out, so $\Var(Y) = <<a>>^2 \times <<before>> = <<after>>$. The standard deviation is
      $\sqrt{<<after>>} = <<sd>>$.

  - id: negating-keeps-the-variance
    type: truefalse
    tags: [exam]
    statement: A mark $X$ out of 100 and the marks lost, $100 - X$, have the same variance.
    answer: true
    reason: The shift has no effect, and the factor $-1$ is squared.
    symbols: {x: real, y: real, z: real}
    instance: variance([100 - x, 100 - y, 100 - z]) == variance([x, y, z])
    hints:
      - Write $100 - X$ as $aX + b$.

  - id: variance-bound-on-unit-interval
    type: cloze
    text: >-
      A variable with values in $[0, 1]$ has variance at most ${{c1::1/4}}$. The bound is reached by
      {{c2::putting probability $1/2$ on each of 0 and 1::which distribution?}}.
    wrong:
      c1: [$1/12$, $1/8$, $1/6$]
      c2:
        - spreading the probability evenly between 0 and 1
        - putting all the probability on $1/2$
        - putting probability $1/3$ on each of 0, $1/2$ and 1
    notes: On $[0, 1]$, $X^2 \le X$. So the variance is at most $\mu - \mu^2$, which peaks at $\mu = 1/2$.

  - id: uniform-has-the-largest-variance
    type: truefalse
    tags: [exam]
    statement: Among all distributions on $[0, 1]$, the uniform one has the largest variance.
    answer: false
    reason: It has variance $1/12$. A fair choice between the two ends has $1/4$.
    symbols: {p: probability}
    claim: variance(Uniform(0, 1)) >= variance(Bernoulli(p))
    hints:
      - Variance is the mean squared distance from the mean. Where on $[0, 1]$ does mass add most to it?

  # Sums and products

  - id: variances-always-add
    type: truefalse
    priority: 1
    tags: [exam]
    statement: For any variables with finite variances, $\Var(X + Y) = \Var(X) + \Var(Y)$.
    answer: false
    reason: That needs zero covariance, as under independence. With $Y = X$, the left side is $4\Var(X)$.
    symbols: {a: real, b: real, c: real, d: real}
    claim: variance([a + c, b + d]) == variance([a, b]) + variance([c, d])
    hints:
      - Expand $\E[((X - \mu_X) + (Y - \mu_Y))^2]$.

  - id: variance-of-independent-difference
    type: pitfall
    question: $X$ and $Y$ are independent, with variances 9 and 4. What is $\Var(X - Y)$?
    wrong: $9 - 4 = 5$
    right: $9 + 4 = 13$
    why: $\Var(-Y) = (-1)^2\Var(Y)$. Subtracting independent noise adds as much spread as adding it.

  - id: error-hunt-variance
    type: choice
    tags: [faulty-step, error-hunt]
    shuffle: false
    vars:
      faulty: shuffled([1, 2, 3, 4])[:choice(0, 1, 2)]
      m: between(2, 5)
      q: m^2 + between(3, 8)
      a: between(2, 4)
      v: between(2, 5)
      n: choice(2, 4, 5, 10)
      v1: q - m if 1 in faulty else q - m^2
      v2: a*v1 if 2 in faulty else a^2*v1
      v3: v2 - v if 3 in faulty else v2 + v
      v4: v3/n^2 if 4 in faulty else v3/n
    question: |
      $X$ has $\E[X] = <<m>>$ and $\E[X^2] = <<q>>$. $Y$ is independent of $X$, with variance <<v>>. A student finds the
      variance of the mean of <<n>> independent copies of $Z = <<a>>X - Y$.

      1. $\Var(X) = <<v1>>$.
      2. So $\Var(<<a>>X) = <<v2>>$.
      3. So $\Var(Z) = <<v3>>$.
      4. So the mean of the copies has the variance $<<v4>>$.

      Which steps are wrong, if each may rely on the results before it? There may be none, or more than one.
    choices:
      - text: Step 1 is wrong.
        correct: v1 + m^2 != q
        why: 'The *squared* mean is subtracted: $<<q>> - <<m>>^2 = <<q - m^2>>$.'
      - text: Step 2 is wrong.
        correct: sqrt(v2) != a*sqrt(v1)
        why: 'The factor is squared: $<<a>>^2 \times <<v1>> = <<a^2*v1>>$.'
      - text: Step 3 is wrong.
        correct: v3 != v2 + (-1)^2*v
        why: 'Independent variances add, even in a difference: $<<v2>> + <<v>> = <<v2 + v>>$.'
      - text: Step 4 is wrong.
        correct: n^2*v4 != n*v3
        why: 'A mean of $n$ independent copies has $1/n$ of the variance: $<<v3>>/<<n>> = <<v3/n>>$.'
      - text: No step is wrong.
        correct: len(faulty) == 0
    examples:
      - given: {faulty: [], m: 3, q: 14, a: 3, v: 4, n: 5}
        expect: {answer: [false, false, false, false, true]}
      - given: {faulty: [1, 3], m: 5, q: 31, a: 3, v: 2, n: 10}
        expect: {answer: [true, false, true, false, false]}
      - given: {faulty: [2, 4], m: 3, q: 14, a: 3, v: 4, n: 5}
        expect: {answer: [false, true, false, true, false]}
      - given: {faulty: [4], m: 5, q: 31, a: 3, v: 2, n: 10}
        expect: {answer: [false, false, false, true, false]}
    hints:
      - Name the rule that each step needs, and apply it to the line before.
    notes: Worked without a slip, the variance is $<<(a^2*(q - m^2) + v)/n>>$.

  - id: sum-of-copies-versus-multiple
    tags: [lookalike]
    question: >-
      $X_1, \dots, X_n$ are independent, each with variance $\sigma^2$. How do the variances of
      $X_1 + \dots + X_n$ and of $nX_1$ compare?
    answer: >-
      They are $n\sigma^2$ and $n^2\sigma^2$. Independent deviations partly cancel, while one
      deviation taken $n$ times does not.

  - id: derive-binomial-moments
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {n: natural, p: probability, k: integer}
    vars:
      mass: binomial(n, k)*p^k*(1 - p)^(n - k)
    question: Write $X \sim \mathrm{Binomial}(n, p)$ as a sum of indicators.
    parts:
      - name: mean
        ask: Derive $\E[X]$.
        answer: n*p
        checks:
          - answer == summation(k*mass, k, 0, n)
      - name: variance
        ask: Derive $\Var(X)$.
        answer: n*p*(1 - p)
        checks:
          - answer == summation(k^2*mass, k, 0, n) - mean^2
        mistakes:
          - answer: n^2*p*(1 - p)
            why: That is for one indicator multiplied by $n$. Here $n$ independent ones are added.
    examples:
      - name: symbolic-binomial-moments
        given: {mass: 'binomial(n,k)*p**k*(1-p)**(n-k)'}
        expect: {mean: n*p, variance: n*p*(1-p)}
    hints:
      - Let $I_i$ be 1 if trial $i$ succeeds.
      - An indicator is its own square, so $\E[I_i^2] = p$.
    solution: |
      $X = I_1 + \dots + I_n$, with $\E[I_i] = p$ and $\Var(I_i) = p - p^2$.

      Linearity gives $\E[X] = np$. The trials are independent, so the variances add too, to $np(1 - p)$.

  - id: binomial-count-mean-and-variance
    type: computed
    tags: [exam]
    vars:
      n: between(100, 600, step=50)
      p: between(0.02, 0.15, step=0.01)
    question: Each of <<n>> passengers misses a flight independently with probability $<<p>>$. Let $X$ be the number who miss it.
    parts:
      - name: centre
        ask: Find $\E[X]$.
        answer: n*p
        checks:
          # The ratio of neighbouring masses, P(1)/P(0), is the mean over 1 - p.
          - answer == (1 - p)*pmf(Binomial(n, p), 1)/pmf(Binomial(n, p), 0)
      - name: spread
        ask: Find $\Var(X)$.
        answer: n*p*(1 - p)
        checks:
          - answer == n*pair_variance([0, 1], [1 - p, p])
        mistakes:
          - answer: n*p
            why: The variance equals the mean for a Poisson count. A binomial one has a factor $1 - p$.
          - answer: sqrt(n*p*(1 - p))
            why: That is the standard deviation.
    examples:
      - name: binomial-mean-variance
        given: {n: 400, p: 9/100}
        expect: {centre: 36, spread: 819/25}
    hints:
      - $X$ is a sum of independent indicators.
      - Each has mean $p$ and variance $p(1 - p)$.
      - Multiply $<<p>>$ and $<<p>> \times <<1 - p>>$ by <<n>>.
    solution: |
      $$\begin{aligned} \E[X] &= <<n>> \times <<p>> = <<centre>> \\ \Var(X) &= <<centre>> \times <<1 - p>> = <<spread>> \end{aligned}$$

  - id: observed-rate-z-score
    type: computed
    tags: [exam]
    vars:
      n: choice(200, 300, 400, 500, 600)
      p: between(0.05, 0.15, step=0.01)
      observed_rate: p + between(0.02, 0.06, step=0.01)
      exact_tail: 1 - cdf(Binomial(n, p), n*observed_rate - 1)
      normal_tail: 1 - cdf(Normal(p, var=p*(1 - p)/n), observed_rate)
    require:
      - 1.5 <= (observed_rate - p)/sqrt(p*(1 - p)/n) <= 4
    question: |
      A shop's orders are returned independently, supposedly with probability $<<p>>$. Of its last <<n>>
      orders, <<percent(observed_rate)>> were returned.
    parts:
      - name: rate_sd
        ask: If the supposed probability is right, what is the standard deviation of the fraction returned among <<n>> orders?
        answer: sqrt(p*(1 - p)/n)
        checks:
          - answer*n == sd(Binomial(n, p))
        mistakes:
          - answer: sqrt(n*p*(1 - p))
            why: That is for the count. The fraction is the count divided by $n$.
          - answer: p*(1 - p)/n
            why: That is the variance.
      - name: z
        ask: How many standard deviations above its mean is the observed fraction?
        answer: (observed_rate - p)/rate_sd
        checks:
          - mean(Binomial(n, p)) + answer*sd(Binomial(n, p)) == n*observed_rate
    examples:
      - name: sample-rate-z-score
        given: {n: 400, p: 9/100, observed_rate: 7/50}
        expect: {rate_sd: 0.0143091, z: 3.49428, exact_tail: 0.000683267, normal_tail: 0.000237669}
    hints:
      - The fraction is a binomial count scaled by $1/n$.
      - Its variance is $np(1 - p)/n^2$, and $z = (\text{observed} - p)/\text{sd}$.
      - The standard deviation is $\sqrt{<<p>> \times <<1 - p>>/<<n>>}$.
    solution: |
      $$\begin{aligned} \text{sd} &= \sqrt{\frac{<<p>> \times <<1 - p>>}{<<n>>}} \approx <<sig(rate_sd, 4)>> \\ z &\approx \frac{<<observed_rate>> - <<p>>}{<<sig(rate_sd, 4)>>} \approx <<sig(z, 3)>> \end{aligned}$$

      A Gaussian puts $<<sig(normal_tail, 2)>>$ beyond that point. The binomial is discrete and skewed, and
      its chance of so many returns or more is $<<sig(exact_tail, 2)>>$.

  - id: derive-poisson-moments
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {lambda: positive, k: integer}
    vars:
      pmf: exp(-lambda)*lambda^k/factorial(k)
    question: $X$ has pmf $e^{-\lambda}\lambda^k/k!$ for $k = 0, 1, \dots$
    parts:
      - name: mean
        ask: Derive $\E[X]$.
        answer: lambda
        checks:
          - answer == summation(k*pmf, k, 0, oo)
      - name: factorial_moment
        ask: Derive $\E[X(X - 1)]$.
        answer: lambda^2
        checks:
          - answer == summation(k*(k - 1)*pmf, k, 0, oo)
        mistakes:
          - answer: lambda*(lambda - 1)
            why: $X$ and $X - 1$ are dependent, so their means do not multiply.
      - name: variance
        ask: Deduce $\Var(X)$.
        answer: lambda
        checks:
          - answer == summation(k^2*pmf, k, 0, oo) - mean^2
    examples:
      - name: symbolic-poisson-moments
        given: {pmf: exp(-lambda)*lambda**k/factorial(k)}
        expect: {mean: lambda, factorial_moment: lambda**2, variance: lambda}
    hints:
      - Cancel $k$, or $k(k - 1)$, against the factorial, and shift the index.
      - $\E[X^2] = \E[X(X - 1)] + \E[X]$.
    solution: |
      After cancelling, each sum is that of the whole pmf, which is 1:

      $$\begin{aligned} \E[X] &= \lambda \sum_{k \ge 1} \frac{e^{-\lambda}\lambda^{k - 1}}{(k - 1)!} = \lambda \\ \E[X(X - 1)] &= \lambda^2 \sum_{k \ge 2} \frac{e^{-\lambda}\lambda^{k - 2}}{(k - 2)!} = \lambda^2 \end{aligned}$$

      So $\E[X^2] = \lambda^2 + \lambda$, and $\Var(X) = \lambda$.

  - id: poisson-second-moment
    type: computed
    vars:
      rate: between(1.5, 9, step=0.1)
      centre: mean(Poisson(rate))
      spread: variance(Poisson(rate))
      # The terms beyond these are far too small to matter.
      masses: >-
        [rate^k/factorial(k) for k in range(32)]
    question: The number $X$ of typos in a chapter is Poisson with mean $<<rate>>$.
    parts:
      - name: sd
        ask: Find the standard deviation of $X$.
        answer: sqrt(rate)
        checks:
          - answer > 0 and close(answer^2, sum((k - rate)^2*w for k, w in enumerate(masses))/sum(masses), 0.0001)
        mistakes:
          - answer: rate
            why: That is the variance.
      - name: second_moment
        ask: Find $\E[X^2]$.
        answer: rate + rate^2
        checks:
          - close(answer, sum(k^2*w for k, w in enumerate(masses))/sum(masses), 0.0001)
        mistakes:
          - answer: rate^2
            why: That is the squared mean. Add the variance.
      - name: factorial_moment
        ask: Find $\E[X(X - 1)]$.
        answer: rate^2
        checks:
          - answer == second_moment - centre
        mistakes:
          - answer: rate*(rate - 1)
            why: The mean cannot be put in place of $X$ in a nonlinear function.
    examples:
      - name: poisson-moments
        given: {rate: 2}
        expect: {centre: 2, factorial_moment: 4, second_moment: 6, spread: 2, sd: 1.41421}
    hints:
      - How are a Poisson variable's mean and variance related?
      - $\E[X^2] = \Var(X) + (\E[X])^2$, and $X(X - 1) = X^2 - X$.
      - The mean and the variance are both $<<rate>>$.
    solution: |
      The variance equals the mean, so the standard deviation is $\sqrt{<<rate>>} \approx <<sig(sd, 3)>>$.

      - $\E[X^2] = <<rate>> + <<rate>>^2 = <<second_moment>>$
      - $\E[X(X - 1)] = <<second_moment>> - <<rate>> = <<factorial_moment>>$

  - id: doubled-poisson-is-poisson
    type: truefalse
    priority: 3
    tags: [exam]
    statement: If $X$ is $\mathrm{Poisson}(\lambda)$, then $2X$ is $\mathrm{Poisson}(2\lambda)$.
    answer: false
    reason: $2X$ is never odd, and its variance $4\lambda$ is not equal to its mean $2\lambda$.
    symbols: {lambda: positive}
    claim: 2^2*variance(Poisson(lambda)) == variance(Poisson(2*lambda))
    hints:
      - Find the mean and variance of $2X$, and those of $\mathrm{Poisson}(2\lambda)$.

  - id: variance-of-independent-product
    type: cloze
    text: |
      For independent $X$ and $Y$, in terms of their first and second moments,

      $$\Var(XY) = {{c1::\E[X^2]\E[Y^2] - \E[X]^2\E[Y]^2}}$$
    wrong:
      c1:
        - $\E[X^2]\E[Y^2] - \E[X]\E[Y]$
        - $(\E[X^2] - \E[X]^2)(\E[Y^2] - \E[Y]^2)$
        - $\E[X^2]\E[Y]^2 - \E[X]^2\E[Y^2]$

  - id: product-of-variances
    type: truefalse
    tags: [exam]
    statement: For independent $X$ and $Y$ with finite variances, $\Var(XY) = \Var(X)\Var(Y)$.
    answer: false
    reason: >-
      It holds when both means are 0, but not in general. For the constant $Y = 2$, the left side is
      $4\Var(X)$ and the right side is 0.
    symbols: {a: real, b: real, c: real, d: real}
    claim: variance([x*y for x in [a, b] for y in [c, d]]) == variance([a, b])*variance([c, d])
    hints:
      - Write both sides in terms of the first and second moments of $X$ and $Y$.

  - id: independent-product-mean-and-variance
    type: computed
    tags: [exam]
    vars:
      x_values: [0, 1, 2]
      none: between(0.2, 0.6, step=0.1)
      one: between(0.1, 0.3, step=0.1)
      x_pmf: [none, one, 1 - none - one]
      y_mean: between(3, 8)
      y_variance: choice(1, 4)
      x_mean: dot(x_values, x_pmf)
      x_square: sum(x^2*p for x, p in zip(x_values, x_pmf))
      # The joint law of the product, for one Y that has this mean and variance.
      products: >-
        [x*(y_mean + side*sqrt(y_variance)) for x in x_values for side in [-1, 1]]
      masses: >-
        [p/2 for p in x_pmf for side in [-1, 1]]
    question: |
      A customer buys $X = 0$, 1 or 2 tickets, with probabilities $<<x_pmf[0]>>$, $<<x_pmf[1]>>$ and $<<x_pmf[2]>>$. The day's
      ticket price $Y$ is independent of $X$, with mean <<y_mean>> and variance <<y_variance>>. The bill is $XY$.
    parts:
      - name: mean
        ask: Find $\E[XY]$.
        answer: x_mean*y_mean
        checks:
          - answer == dot(products, masses)
      - name: second_moment
        ask: Find $\E[(XY)^2]$.
        answer: x_square*(y_variance + y_mean^2)
        checks:
          - answer == sum(z^2*p for z, p in zip(products, masses))
        mistakes:
          - answer: x_square*y_variance
            why: $\E[Y^2]$ is the variance plus the squared mean.
      - name: variance
        ask: Find $\Var(XY)$.
        answer: second_moment - mean^2
        checks:
          - answer == pair_variance(products, masses)
        mistakes:
          - answer: (x_square - x_mean^2)*y_variance
            why: Under independence the moments multiply, but the variances do not.
    examples:
      - name: independent-product-moments
        given: {x_values: [0, 1, 2], x_pmf: [1/2, 3/10, 1/5], y_mean: 3, y_variance: 4}
        expect: {mean: 21/10, second_moment: 143/10, variance: 989/100}
    hints:
      - Independence lets each moment of the product split in two.
      - $\E[XY] = \E[X]\E[Y]$ and $\E[(XY)^2] = \E[X^2]\E[Y^2]$.
      - $\E[X] = <<x_mean>>$, $\E[X^2] = <<x_square>>$ and $\E[Y^2] = <<y_variance>> + <<y_mean>>^2$.
    solution: |
      The pmf gives $\E[X] = <<x_mean>>$ and $\E[X^2] = <<x_square>>$. Also $\E[Y^2] = <<y_variance>> + <<y_mean>>^2 = <<y_variance + y_mean^2>>$.

      $$\begin{aligned} \E[XY] &= <<x_mean>> \times <<y_mean>> = <<mean>> \\ \E[(XY)^2] &= <<x_square>> \times <<y_variance + y_mean^2>> = <<second_moment>> \\ \Var(XY) &= <<second_moment>> - <<mean>>^2 = <<variance>> \end{aligned}$$
