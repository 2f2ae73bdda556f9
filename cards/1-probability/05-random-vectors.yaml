bank: cardproof-ml
title: Random vectors
deck: 1 Probability review::1.5 Random vectors
tags: [probability, random-vectors]

functions:
  # A symmetric 2 × 2 matrix, from its diagonal and the entry off it.
  symmetric(first, second, off): matrix([[first, off], [off, second]])
  # The variance of w[0]*X + w[1]*Y, term by term.
  weighted_variance(S, w): sum(w[i]*w[j]*S[i][j] for i in range(2) for j in range(2))

cards:
  # Two variables together

  - id: joint-distribution
    type: definition
    term: joint distribution
    definition: The law of several variables taken together, such as the table of $P(X = x, Y = y)$ for all pairs.
    translations: {tr: ortak dağılım}

  - id: marginal-distribution
    type: definition
    term: marginal distribution
    definition: The law of one variable alone, found by summing or integrating the others out, as in $p(x) = \sum_y p(x, y)$.
    translations: {tr: marjinal}

  - id: conditional-distribution
    type: definition
    term: conditional distribution
    definition: The law of one variable once another's value is known, $p(x, y)/p(y)$ as a function of $x$.
    translations: {tr: koşullu dağılım}

  - id: marginalising-versus-conditioning
    tags: [lookalike]
    question: A table of $p(x, y)$ has one row for each $y$. How do you get $p(x)$ from it, and how $p(x \mid y)$?
    answer: |
      - $p(x)$: **add** all the rows together.
      - $p(x \mid y)$: **keep** the one row for $y$, and divide it by its own sum.

  - id: marginals-determine-the-joint
    type: truefalse
    tags: [exam]
    statement: The marginal distributions of $X$ and $Y$ determine their joint distribution.
    answer: false
    reason: >-
      Two independent fair coins have the same marginals as one fair coin and its copy. Marginals
      say nothing about dependence.
    vars:
      tables: [[[1/4, 1/4], [1/4, 1/4]], [[1/2, 0], [0, 1/2]]]
      marginals: '[[table @ [1, 1], transpose(table) @ [1, 1]] for table in tables]'
    claim: marginals[0] != marginals[1] or tables[0] == tables[1]
    hints:
      - Fill in a $2 \times 2$ table whose rows and columns each sum to $1/2$. How much freedom have you?

  - id: independent-variables-factorise
    type: cloze
    text: >-
      Variables $X$ and $Y$ are independent exactly when their joint pmf or density satisfies
      $p(x, y) = {{c1::p(x)\,p(y)}}$ for all $x$ and $y$.
    wrong:
      c1: ['$p(x \mid y)\,p(y)$', $p(x) + p(y)$, '$p(y \mid x)\,p(x)$']
    notes: In a table, one cell that fails shows dependence. One cell that passes does not show independence.

  - id: independent-and-identically-distributed
    type: definition
    term: i.i.d.
    definition: Said of variables that all follow the same law and whose joint law is the product of the separate ones.
    translations: {tr: bağımsız ve özdeş dağılımlı}
    notes: It stands for independent and identically distributed.

  - id: same-distribution-without-independence
    type: truefalse
    tags: [exam]
    statement: The first and second cards dealt from a shuffled pack have the same distribution.
    answer: true
    reason: >-
      By symmetry, each is equally likely to be any of the 52. They are still not i.i.d., since the
      second cannot repeat the first.
    claim: >-
      sorted(first for first in range(52) for second in range(52) if first != second)
      == sorted(second for first in range(52) for second in range(52) if first != second)
    hints:
      - How likely is the second card to be the ace of spades, if you have not seen the first?

  - id: covariance
    type: definition
    term: covariance
    definition: The expected product of two variables' deviations from their means, $\E[(X - \mu_X)(Y - \mu_Y)]$.
    translations: {tr: kovaryans}

  - id: covariance-shortcut
    type: cloze
    priority: 1
    text: Without centring first, $\Cov(X, Y) = {{c1::\E[XY] - \E[X]\E[Y]}}$.
    wrong:
      c1: ['$\E[X]\E[Y] - \E[XY]$', '$\E[XY] + \E[X]\E[Y]$', '$\E[XY] - \E[X] - \E[Y]$']

  - id: covariance-from-table-method
    type: steps
    question: How do you find $\Cov(X, Y)$ from a table of $p(x, y)$?
    steps:
      - Sum the rows and the columns to get the marginals.
      - Find $\E[X]$ and $\E[Y]$ from them, and $\E[XY] = \sum xy\,p(x, y)$ from the cells.
      - Multiply the two means.
      - Subtract that product from $\E[XY]$.

  - id: joint-table-marginal-conditional-covariance
    type: computed
    tags: [exam]
    vars:
      x_values: [0, 1, 2]
      y_values: [0, 1]
      buys: between(0.2, 0.6, step=0.1)
      # The pmf of X without a purchase, and how a purchase changes it.
      base: shuffled(choice([0.2, 0.3, 0.5], [0.2, 0.2, 0.6], [0.3, 0.3, 0.4], [0.2, 0.4, 0.4]))
      change: choice(0, 0.1)*shuffled(choice([-1, 0, 1], [-1, -1, 2]))
      joint: >-
        [(1 - buys)*base, buys*(base + change)]
      p_y: >-
        [sum(joint[0]), sum(joint[1])]
      mean_x_given_y: >-
        [dot(x_values, row)/sum(row) for row in joint]
      mean_x: dot(x_values, joint[0]) + dot(x_values, joint[1])
      mean_xy: dot(x_values, joint[1])
    question: |
      A visitor clicks on $X$ adverts, and either buys something ($Y = 1$) or does not ($Y = 0$). The joint pmf is:

      | | $X = 0$ | $X = 1$ | $X = 2$ |
      | --- | --- | --- | --- |
      | $Y = 0$ | <<joint[0][0]>> | <<joint[0][1]>> | <<joint[0][2]>> |
      | $Y = 1$ | <<joint[1][0]>> | <<joint[1][1]>> | <<joint[1][2]>> |
    parts:
      - name: p_x
        ask: Find the marginal pmf of $X$, at 0, 1 and 2.
        answer: joint[0] + joint[1]
        checks:
          - answer == transpose(joint) @ [1, 1]
      - name: p_x_given_y1
        ask: Find the pmf of $X$ given $Y = 1$, at 0, 1 and 2.
        answer: joint[1]/p_y[1]
        checks:
          - sum(answer) == 1 and answer*joint[1][0] == joint[1]*answer[0]
        mistakes:
          - answer: joint[1]
            why: Those are joint probabilities. Divide them by $P(Y = 1)$, so that they sum to 1.
      - name: covariance
        ask: Find $\Cov(X, Y)$.
        answer: mean_xy - mean_x*p_y[1]
        checks:
          - answer == p_y[0]*p_y[1]*(mean_x_given_y[1] - mean_x_given_y[0])
        mistakes:
          - answer: mean_xy
            why: That is $\E[XY]$. Subtract the product of the means.
      - name: independent
        ask: $X$ and $Y$ are independent.
        answer: joint == outer(p_y, p_x)
        checks:
          - answer == (p_x_given_y1 == p_x)
    examples:
      - name: joint-table-summary
        given:
          x_values: [0, 1, 2]
          y_values: [0, 1]
          joint: [[3/10, 3/25, 3/100], [1/4, 1/5, 1/10]]
        expect:
          p_x: [11/20, 8/25, 13/100]
          p_y: [9/20, 11/20]
          p_x_given_y1: [5/11, 4/11, 2/11]
          mean_x_given_y: [2/5, 8/11]
          covariance: 81/1000
          independent: false
    hints:
      - Start with the row and column sums.
      - $p(x \mid y) = p(x, y)/p(y)$, and $\Cov(X, Y) = \E[XY] - \E[X]\E[Y]$.
      - $P(Y = 1) = <<p_y[1]>>$, and $\E[XY] = 1 \times <<joint[1][1]>> + 2 \times <<joint[1][2]>>$.
    solution: |
      The column sums are $<<p_x[0]>>$, $<<p_x[1]>>$ and $<<p_x[2]>>$, so $\E[X] = <<mean_x>>$. The row for $Y = 1$ sums
      to $\E[Y] = <<p_y[1]>>$, and dividing it by that gives $<<p_x_given_y1[0]>>$, $<<p_x_given_y1[1]>>$ and $<<p_x_given_y1[2]>>$.

      $$\Cov(X, Y) = <<mean_xy>> - <<mean_x>> \times <<p_y[1]>> = <<covariance>>$$

      The conditional pmf <<"equals" if independent else "differs from">> the marginal one, so the variables
      are <<"independent" if independent else "dependent">>.

  - id: covariance-is-bilinear
    type: cloze
    text: |
      Covariance is bilinear. For constants $a$, $b$ and $c$,

      $$\begin{aligned} &\Cov(aX + bY + c, Z) \\ &\quad = {{c1::a\Cov(X, Z) + b\Cov(Y, Z)}} \end{aligned}$$
    wrong:
      c1:
        - $a^2\Cov(X, Z) + b^2\Cov(Y, Z)$
        - $a\Cov(X, Z) + b\Cov(Y, Z) + c$
        - $a^2\Cov(X, Z) + b^2\Cov(Y, Z) + c$
    notes: It is also symmetric, and $\Cov(X, X) = \Var(X)$.

  - id: covariance-depends-on-units
    type: truefalse
    tags: [exam]
    statement: Measuring height in centimetres instead of metres multiplies its covariance with weight by 100.
    answer: true
    reason: >-
      $\Cov(100X, Y) = 100\Cov(X, Y)$. The correlation, $\Cov(X, Y)/(\sigma_X\sigma_Y)$, is the
      measure that is free of units.
    symbols: {a: real, b: real, c: real, d: real}
    instance: covariance([100*a, 100*b], [c, d]) == 100*covariance([a, b], [c, d])
    hints:
      - Replace $X$ by $100X$ in the definition of covariance.

  - id: variance-of-a-sum
    type: cloze
    priority: 1
    tags: [quick]
    text: Whatever their dependence, $\Var(X + Y) = \Var(X) + \Var(Y) + {{c1::2\Cov(X, Y)}}$.
    wrong:
      c1: ['$\Cov(X, Y)$', '$2\E[XY]$', '$\E[XY]$']

  - id: variance-of-sum-difference-and-average
    type: computed
    tags: [exam]
    vars:
      covariance: symmetric(between(2, 9), between(2, 9), choice(-1, 1)*between(1, 4))
      vx: covariance[0][0]
      vy: covariance[1][1]
      c: covariance[0][1]
    require:
      - det(covariance) > 0
    question: The errors $X$ and $Y$ of two forecasts have variances <<vx>> and <<vy>>, and covariance $<<c>>$.
    parts:
      - name: total
        ask: Find $\Var(X + Y)$.
        answer: vx + vy + 2*c
        checks:
          - answer == weighted_variance(covariance, [1, 1])
        mistakes:
          - answer: vx + vy
            why: That leaves out $2\Cov(X, Y)$.
          - answer: vx + vy + c
            why: The covariance appears twice when the square is expanded.
      - name: difference
        ask: Find $\Var(X - Y)$.
        answer: vx + vy - 2*c
        checks:
          - answer == weighted_variance(covariance, [1, -1])
        mistakes:
          - answer: vx - vy - 2*c
            why: The factor $-1$ is squared in the variance of $Y$. Only the covariance changes sign.
      - name: average
        ask: Find the variance of the average, $(X + Y)/2$.
        answer: total/4
        checks:
          - answer == weighted_variance(covariance, [1/2, 1/2])
        mistakes:
          - answer: total/2
            why: Halving a variable divides its variance by 4.
    examples:
      - name: variance-sum-difference-average
        given: {covariance: [[4, -3], [-3, 9]]}
        expect: {total: 7, difference: 19, average: 7/4}
    hints:
      - The errors are correlated, so there is a cross term.
      - $\Var(aX + bY) = a^2\Var(X) + b^2\Var(Y) + 2ab\Cov(X, Y)$.
      - The variances add to <<vx + vy>>, and twice the covariance is $<<2*c>>$.
    solution: |
      $$\begin{aligned} \Var(X + Y) &= <<vx + vy>> + 2 \times <<c>> = <<total>> \\ \Var(X - Y) &= <<vx + vy>> - 2 \times <<c>> = <<difference>> \end{aligned}$$

      The average is half the sum, so its variance is $<<total>>/4 = <<average>>$.

  - id: sum-can-vary-less-than-its-terms
    type: truefalse
    tags: [exam]
    statement: The variance of $X + Y$ can be smaller than both $\Var(X)$ and $\Var(Y)$.
    answer: true
    reason: A negative covariance cancels spread. With $Y = -X$, the sum is constant.
    claim: variance([1, 2, 3] + [-1, -2, -3]) < min(variance([1, 2, 3]), variance([-1, -2, -3]))
    hints:
      - Write out $\Var(X + Y)$ in full. Which signs can its terms have?

  # Uncorrelated against independent

  - id: uncorrelated
    type: definition
    term: uncorrelated
    definition: Said of two variables whose covariance is zero, so that $\E[XY] = \E[X]\E[Y]$.
    translations: {tr: ilintisiz}

  - id: product-expectation-factorises-proof
    type: steps
    tags: [proof]
    question: For independent discrete $X$ and $Y$, how do you prove $\E[g(X)h(Y)] = \E[g(X)]\E[h(Y)]$?
    steps:
      - Write the expectation as $\sum_x \sum_y g(x)h(y)\,p(x, y)$.
      - By independence, replace $p(x, y)$ with $p(x)\,p(y)$.
      - Take $g(x)\,p(x)$ out of the inner sum, which leaves the constant $\E[h(Y)]$.
      - Take that constant out of the outer sum, which leaves $\E[g(X)]$.
    hints:
      - Start from a double sum over the joint pmf.

  - id: derive-product-expectation
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, q: probability, a: real, b: real, c: real, d: real}
    question: >-
      $X \sim \mathrm{Bernoulli}(p)$ and $Y \sim \mathrm{Bernoulli}(q)$ are independent. Let $g(1) = a$, $g(0) = b$,
      $h(1) = c$ and $h(0) = d$. Sum over the joint pmf to derive $\E[g(X)h(Y)]$ as a product of two factors.
    answer: (p*a + (1 - p)*b)*(q*c + (1 - q)*d)
    checks:
      - answer == sum([b, a][x]*[d, c][y]*pmf(Bernoulli(p), x)*pmf(Bernoulli(q), y) for x in [0, 1] for y in [0, 1])
    mistakes:
      - answer: p*q*a*c + (1 - p)*(1 - q)*b*d
        why: That leaves out the two cells in which $X$ and $Y$ differ.
    hints:
      - Each of the four cells has the product of its marginals as its probability.
      - Group the terms by the value of $X$.
    solution: |
      Grouped by the value of $X$, the four terms are

      $$\begin{aligned} &pa\,[qc + (1 - q)d] \\ &\quad + (1 - p)b\,[qc + (1 - q)d] \end{aligned}$$

      The common bracket is $\E[h(Y)]$, and what multiplies it is $pa + (1 - p)b = \E[g(X)]$.

  - id: independent-implies-uncorrelated
    type: truefalse
    tags: [exam]
    statement: Independent variables with finite variances have zero covariance.
    answer: true
    reason: Independence gives $\E[XY] = \E[X]\E[Y]$, and the covariance is the difference of the two sides.
    symbols: {a: real, b: real, c: real, d: real, p: probability, q: probability}
    instance: >-
      sum(x*y*u*v for x, u in [[a, p], [b, 1 - p]] for y, v in [[c, q], [d, 1 - q]])
      == (a*p + b*(1 - p))*(c*q + d*(1 - q))
    hints:
      - Write $\E[XY]$ as a sum over the joint pmf.

  - id: uncorrelated-implies-independent
    type: truefalse
    priority: 1
    tags: [exam]
    statement: Variables with zero covariance are independent.
    answer: false
    reason: >-
      Covariance detects only a linear trend. If $X$ is uniform on $\{-1, 0, 1\}$, then $Y = X^2$ is
      uncorrelated with $X$, yet determined by it.
    claim: >-
      covariance([-1, 0, 1], [1, 0, 1]) != 0
      or mean([x == 0 and x^2 == 0 for x in [-1, 0, 1]]) == 1/3*1/3
    hints:
      - What kind of relationship does covariance measure? Sketch some scatter plots in which it is zero.

  - id: covariance-with-own-square-discrete
    type: computed
    tags: [exam]
    vars:
      reach: between(1, 9)
      values: [-reach, 0, choice(reach, between(1, 9))]
      squares: >-
        [x^2 for x in values]
      cubes: >-
        [x^3 for x in values]
      p_y_zero: count(squares, 0)/3
      p_y_zero_given_x_zero: count(zip(values, squares), [0, 0])/count(values, 0)
      independent: p_y_zero == p_y_zero_given_x_zero
    question: $X$ is equally likely to be $<<values[0]>>$, $0$ or $<<values[2]>>$, and $Y = X^2$.
    parts:
      - name: cov
        ask: Find $\Cov(X, Y)$.
        answer: mean(cubes) - mean(values)*mean(squares)
        checks:
          - answer == (variance(values + squares) - variance(values - squares))/4
      - name: relation
        ask: How are $X$ and $Y$ related?
        answer: label("independent") if independent else label("uncorrelated but dependent") if cov == 0 else label("correlated")
        options: [independent, uncorrelated but dependent, correlated]
        checks:
          - (answer == "independent") == all(count(zip(values, squares), [x, y])*3 == count(squares, y) for x in values for y in squares)
          - (answer == "correlated") == (variance(values + squares) != variance(values) + variance(squares))
    examples:
      - name: uncorrelated-square-discrete
        given: {values: [-1, 0, 1]}
        expect: {cov: 0, p_y_zero: 1/3, p_y_zero_given_x_zero: 1, independent: false}
    hints:
      - $XY = X^3$. For independence, ask whether learning $X$ changes the chances for $Y$.
      - $\Cov(X, Y) = \E[X^3] - \E[X]\E[X^2]$.
      - The values sum to $<<sum(values)>>$, their squares to $<<sum(squares)>>$ and their cubes to $<<sum(cubes)>>$.
    solution: |
      $$\begin{aligned} \Cov(X, Y) &= \E[X^3] - \E[X]\E[X^2] \\ &= \frac{<<sum(cubes)>>}{3} - \frac{<<sum(values)>>}{3} \times \frac{<<sum(squares)>>}{3} = <<cov>> \end{aligned}$$

      $P(Y = 0) = 1/3$ but $P(Y = 0 \mid X = 0) = 1$, so they are dependent<<", although uncorrelated" if cov == 0 else " as well as correlated">>.

  - id: covariance-with-own-square-continuous
    type: computed
    priority: 3
    vars:
      reach: between(1, 9)
      interval: [-reach, choice(reach, between(1, 9))]
      # The first three moments of X, from index 1.
      m: >-
        [(interval[1]^(k + 1) - interval[0]^(k + 1))/((k + 1)*(interval[1] - interval[0])) for k in range(4)]
      X: Uniform(interval[0], interval[1])
      near: cdf(X, 1/2) - cdf(X, -1/2)
      # |X| < 1/2 and Y < 1/4 are one event, which would have to be independent of itself.
      independent: near == near^2
    question: $X$ is uniform on the interval $[<<interval[0]>>, <<interval[1]>>]$, and $Y = X^2$.
    parts:
      - name: covariance
        ask: Find $\Cov(X, Y)$.
        answer: m[3] - m[1]*m[2]
        checks:
          # This holds for any X that is symmetric about its mean.
          - answer == 2*mean(X)*variance(X)
      - name: relation
        ask: How are $X$ and $Y$ related?
        answer: label("independent") if independent else label("uncorrelated but dependent") if covariance == 0 else label("correlated")
        options: [independent, uncorrelated but dependent, correlated]
        checks:
          # Y is a function of X that is not constant, and only symmetry about 0 cancels the trend.
          - answer == ("uncorrelated but dependent" if sum(interval) == 0 else "correlated")
    examples:
      - name: uncorrelated-square-continuous
        given: {interval: [-1, 1]}
        expect: {covariance: 0, independent: false}
    hints:
      - $XY = X^3$, so three moments of $X$ are needed.
      - On $[a, b]$, $\E[X^k] = \frac{b^{k + 1} - a^{k + 1}}{(k + 1)(b - a)}$.
      - $\E[X] = <<m[1]>>$ and $\E[X^2] = <<m[2]>>$. Subtract their product from $\E[X^3]$.
    solution: |
      Integrating each power against the density $1/<<interval[1] - interval[0]>>$ gives

      $$\begin{aligned} \Cov(X, Y) &= \E[X^3] - \E[X]\E[X^2] \\ &= <<m[3]>> - <<m[1]>> \times <<m[2]>> = <<covariance>> \end{aligned}$$

      Knowing $X$ fixes $Y$, so they are dependent<<", although uncorrelated" if covariance == 0 else " as well as correlated">>.

  - id: uncorrelated-binary-are-independent
    type: truefalse
    tags: [exam]
    statement: Two uncorrelated variables that each take only the values 0 and 1 are independent.
    answer: true
    reason: >-
      Zero covariance says $P(X = 1, Y = 1) = P(X = 1)P(Y = 1)$. The other three cells then factorise
      too, by subtraction from the marginals.
    symbols: {p: probability, q: probability}
    vars:
      # Zero covariance fixes this cell, and the marginals fix the rest.
      both: p*q
    claim: >-
      [[both, p - both], [q - both, 1 - p - q + both]] == outer([p, 1 - p], [q, 1 - q])
    hints:
      - Which cell of the joint table is $\E[XY]$? How many cells are free once the marginals are fixed?

  - id: covariance-shows-causation
    type: truefalse
    tags: [exam]
    statement: If two variables have a large positive covariance, raising one of them will raise the other on average.
    answer: false
    reason: >-
      Covariance describes association, not causation. Sales of ice cream and of sun cream move
      together because both follow the weather.
    hints:
      - List the ways in which two quantities can come to move together.

  # Mean vectors and covariance matrices

  - id: random-vector
    type: definition
    term: random vector
    definition: An ordered list $(X_1, \dots, X_D)^\T$ of numerical quantities that all depend on the outcome of one experiment.
    translations: {tr: rastgele vektör}

  - id: mean-vector
    type: definition
    term: mean vector
    definition: The column $(\E[X_1], \dots, \E[X_D])^\T$ of the expectations of all the coordinates.

  - id: covariance-matrix
    type: definition
    term: covariance matrix
    definition: The square array whose $(i, j)$ entry is $\E[(X_i - \mu_i)(X_j - \mu_j)]$, with the variances on its diagonal.
    translations: {tr: kovaryans matrisi}

  - id: covariance-matrix-as-expectation
    type: cloze
    text: A random column vector $X$ with mean $\mu$ has covariance matrix $\Sigma = \E[{{c1::(X - \mu)(X - \mu)^\T}}]$.
    wrong:
      c1: [$(X - \mu)^\T (X - \mu)$, $X X^\T$, $X^\T X$]
    notes: With the transpose on the first factor, the result is one number, the sum of the variances.

  - id: variance-of-a-projection
    type: cloze
    priority: 1
    text: If $X$ has covariance matrix $\Sigma$ and $a$ is a constant vector, then $\Var(a^\T X) = {{c1::a^\T \Sigma a}}$.
    wrong:
      c1: ['$a^\T \Sigma^{-1} a$', $a^\T \Sigma^2 a$, '$a^\T a\,\Sigma$']

  - id: covariance-matrix-of-four-points
    type: computed
    tags: [exam]
    vars:
      points: >-
        [[x, between(0, 3)] for x in cumsum([between(0, 1), 1, between(1, 2), 1])]
      a: [between(1, 2), choice(-2, -1, 1, 2)]
      xs: transpose(points)[0]
      ys: transpose(points)[1]
      determinant: det(covariance(points))
    require:
      - determinant > 0 and covariance(xs, ys) != 0
    question: |
      The vector $(X, Y)$ is equally likely to be $(<<xs[0]>>, <<ys[0]>>)$, $(<<xs[1]>>, <<ys[1]>>)$,
      $(<<xs[2]>>, <<ys[2]>>)$ or $(<<xs[3]>>, <<ys[3]>>)$.
    parts:
      - name: mu
        ask: Find its mean vector.
        answer: [sum(xs)/4, sum(ys)/4]
        checks:
          - sum([point - answer for point in points]) == [0, 0]
      - name: Sigma
        ask: Find its covariance matrix.
        answer: symmetric(dot(xs, xs), dot(ys, ys), dot(xs, ys))/4 - outer(mu, mu)
        checks:
          - answer == covariance(points)
        mistakes:
          - answer: covariance(points, ddof=1)
            why: The four points are the whole distribution, so each has weight $1/4$, not $1/3$.
          - answer: symmetric(dot(xs, xs), dot(ys, ys), dot(xs, ys))/4
            why: Those are the raw second moments. Subtract the products of the means.
      - name: combination_variance
        ask: Find the variance of $aX + bY$ for $a = <<a[0]>>$ and $b = <<a[1]>>$.
        answer: dot(a, Sigma @ a)
        checks:
          - answer == variance([dot(a, point) for point in points])
        mistakes:
          - answer: a[0]^2*Sigma[0][0] + a[1]^2*Sigma[1][1]
            why: That leaves out $2ab\Cov(X, Y)$.
    examples:
      - name: covariance-matrix-from-points
        given:
          points: [[0, 0], [1, 1], [2, 1], [3, 2]]
          a: [1, -2]
        expect:
          mu: [3/2, 1]
          Sigma: [[5/4, 3/4], [3/4, 1/2]]
          determinant: 1/16
          combination_variance: 1/4
    hints:
      - Every expectation is a plain average over the four points.
      - Each entry is a mean product less the product of the means. A weighted sum has variance $w^\T \Sigma w$.
      - $\E[X^2] = <<dot(xs, xs)>>/4$, $\E[Y^2] = <<dot(ys, ys)>>/4$ and $\E[XY] = <<dot(xs, ys)>>/4$.
    solution: |
      The means are $<<mu[0]>>$ and $<<mu[1]>>$.

      - $\Var(X) = <<dot(xs, xs)/4>> - <<mu[0]>>^2 = <<Sigma[0][0]>>$
      - $\Var(Y) = <<dot(ys, ys)/4>> - <<mu[1]>>^2 = <<Sigma[1][1]>>$
      - $\Cov(X, Y) = <<dot(xs, ys)/4>> - <<mu[0]>> \times <<mu[1]>> = <<Sigma[0][1]>>$

      Then $a^2\Var(X) + b^2\Var(Y) + 2ab\Cov(X, Y)$ is

      $$<<a[0]^2*Sigma[0][0]>> + <<a[1]^2*Sigma[1][1]>> + <<2*a[0]*a[1]*Sigma[0][1]>> = <<combination_variance>>$$

  - id: moments-of-a-linear-score
    type: computed
    tags: [exam]
    vars:
      mu: [between(1, 5), between(1, 5)]
      Sigma: symmetric(between(2, 6), between(2, 6), between(-2, 2))
      a: [between(2, 4), choice(-3, -2, -1, 2, 3)]
      b: between(1, 6)
    require:
      - det(Sigma) > 0
    question: |
      The features $X = (X_1, X_2)^\T$ have mean $\mu$ and covariance matrix $\Sigma$. A score is $S = a^\T X + <<b>>$.

      $$\mu = <<matrix(mu)>> \quad \Sigma = <<Sigma>> \quad a = <<matrix(a)>>$$
    parts:
      - name: mean
        ask: Find $\E[S]$.
        answer: dot(a, mu) + b
        checks:
          - answer == sum(dot(a, mu + step) + b for step in [[1, 0], [-1, 0], [0, 1], [0, -1]])/4
        mistakes:
          - answer: dot(a, mu)
            why: The constant does shift the mean.
      - name: variance
        ask: Find $\Var(S)$.
        answer: dot(a, Sigma @ a)
        checks:
          - answer == weighted_variance(Sigma, a)
        mistakes:
          - answer: dot(a, Sigma @ a) + b
            why: Adding a constant leaves the variance unchanged.
      - name: covariance_with_first
        ask: Find $\Cov(S, X_1)$.
        answer: a[0]*Sigma[0][0] + a[1]*Sigma[0][1]
        checks:
          - weighted_variance(Sigma, a + [1, 0]) == variance + Sigma[0][0] + 2*answer
    examples:
      - name: linear-combination-moments
        given:
          mu: [3, 3]
          Sigma: [[2, 0], [0, 2]]
          a: [2, -1]
          b: 1
        expect: {mean: 4, variance: 10, covariance_with_first: 4}
    hints:
      - Expectation is linear, and covariance is linear in each argument.
      - $\E[S] = a^\T\mu + <<b>>$ and $\Var(S) = a^\T \Sigma a$. The entries of $\Sigma a$ are the $\Cov(S, X_i)$.
      - $\Sigma a = <<matrix(Sigma @ a)>>$.
    solution: |
      $\E[S] = <<a[0]>> \times <<mu[0]>> + <<a[1]>> \times <<mu[1]>> + <<b>> = <<mean>>$. Next,

      $$\Sigma a = <<Sigma>> <<matrix(a)>> = <<matrix(Sigma @ a)>>$$

      Its first entry is $\Cov(S, X_1) = <<covariance_with_first>>$, and its dot product with $a$ is $\Var(S) = <<variance>>$.

  - id: covariance-of-mixed-noise
    type: computed
    tags: [exam]
    vars:
      A: matrix([[between(1, 3), choice(-2, -1, 1, 2)], [between(1, 3), between(-2, 2)]])
    question: |
      $X = (X_1, X_2)^\T$ has independent standard normal coordinates, and $Y = AX$ with

      $$A = <<A>>$$
    parts:
      - name: Sigma
        ask: Find the covariance matrix of $Y$.
        answer: A @ transpose(A)
        checks:
          # Four equally likely corners also have mean 0 and covariance I.
          - answer == covariance([A @ corner for corner in cartesian([-1, 1], repeat=2)])
        mistakes:
          - answer: >-
              [[entry^2 for entry in row] for row in A]
            why: That squares each entry. A covariance is the dot product of two rows of $A$.
    examples:
      - name: linear-map-covariance-orthogonal
        given: {A: [[1, 1], [1, -1]]}
        expect: {Sigma: [[2, 0], [0, 2]]}
    hints:
      - Each $Y_i$ is a weighted sum of the $X_j$, whose covariance matrix is $I$.
      - By bilinearity, $\Cov(Y_i, Y_j)$ is the dot product of rows $i$ and $j$ of $A$.
      - $\Cov(Y_1, Y_2) = <<A[0][0]>> \times <<A[1][0]>> + <<A[0][1]>> \times <<A[1][1]>>$.
    solution: |
      $X$ has covariance matrix $I$, so $Y$ has $AIA^\T$:

      $$<<A>> <<transpose(A)>> = <<Sigma>>$$

  - id: positive-semidefinite
    type: definition
    term: positive semidefinite
    definition: Said of a symmetric matrix $M$ for which $a^\T M a \ge 0$ for every vector $a$, so that no eigenvalue is negative.
    translations: {tr: pozitif yarı tanımlı}

  - id: covariance-is-semidefinite-proof
    type: steps
    tags: [proof]
    question: How do you prove that every covariance matrix $\Sigma$ is positive semidefinite?
    steps:
      - Take any constant vector $a$, and write $a^\T \Sigma a = a^\T \E[(X - \mu)(X - \mu)^\T]\,a$.
      - Move both copies of $a$ inside the expectation, by linearity.
      - Recognise the product inside as the square of the number $a^\T(X - \mu)$.
      - A square is never negative, so neither is its expectation.
    hints:
      - Show that $a^\T \Sigma a$ is the expectation of something that cannot be negative.

  - id: derive-covariance-bound
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {u: positive, v: positive, c: real, t: real}
    vars:
      spread: weighted_variance(symmetric(u, v, c), [t, -1])
    question: >-
      $\Var(X) = u > 0$, $\Var(Y) = v$ and $\Cov(X, Y) = c$. Derive the least value of $\Var(Y - tX)$ over all real $t$.
    answer: v - c^2/u
    checks:
      - spread - answer == diff(spread, t)^2/(4*u)
    mistakes:
      - answer: v - c^2
        why: The best $t$ is $c/u$, not $c$.
    hints:
      - Expand the variance as a quadratic in $t$.
      - Complete the square.
    solution: |
      $$\begin{aligned} \Var(Y - tX) &= v - 2tc + t^2 u \\ &= u\left(t - \frac{c}{u}\right)^2 + v - \frac{c^2}{u} \end{aligned}$$

      The least value is at $t = c/u$. A variance cannot be negative, so $c^2 \le uv$: a $2 \times 2$
      covariance matrix never has a negative determinant.

  - id: symmetry-makes-a-covariance-matrix
    type: truefalse
    tags: [exam]
    statement: Every symmetric matrix with a positive diagonal is the covariance matrix of some random vector.
    answer: false
    reason: >-
      It must also be positive semidefinite. Variances of 1 with a covariance of 2 would give
      $\Var(X - Y) = 1 + 1 - 4 < 0$.
    symbols: {u: positive, v: positive, c: real}
    claim: is_psd(symmetric(u, v, c))
    hints:
      - Write $\Var(X - Y)$ in terms of the entries of a $2 \times 2$ matrix.

  - id: two-by-two-determinant-and-inverse
    type: cloze
    text: |
      $M = \begin{pmatrix} a & b \\ c & d \end{pmatrix}$ has $\det M = {{c1::ad - bc}}$. If that is not 0,

      $$M^{-1} = \frac{1}{\det M} {{c2::\begin{pmatrix} d & -b \\ -c & a \end{pmatrix} }}$$
    wrong:
      c1: [$ad + bc$, $ab - cd$, $ac - bd$]
      c2:
        - $\begin{pmatrix} d & -c \\ -b & a \end{pmatrix}$
        - $\begin{pmatrix} a & -b \\ -c & d \end{pmatrix}$
        - $\begin{pmatrix} a & -c \\ -b & d \end{pmatrix}$

  - id: test-a-proposed-covariance-matrix
    type: computed
    tags: [exam]
    vars:
      M: symmetric(between(1, 6), between(1, 6), choice(-1, 1)*between(1, 5))
      # The direction that exposes a negative determinant, in lowest terms.
      a: >-
        [abs(M[0][1]), -M[0][0]*M[0][1]/abs(M[0][1])]/gcd(M[0][0], abs(M[0][1]))
    question: |
      A colleague proposes this covariance matrix for a vector $X$.

      $$M = <<M>>$$
    parts:
      - name: determinant
        ask: Find $\det M$.
        answer: M[0][0]*M[1][1] - M[0][1]^2
        checks:
          - 2*answer == trace(M)^2 - trace(M @ M)
        mistakes:
          - answer: M[0][0]*M[1][1] + M[0][1]^2
            why: The product of the entries off the diagonal is subtracted.
      - name: quadratic_form
        ask: What value would it give to $\Var(a^\T X)$, for $a = (<<a[0]>>, <<a[1]>>)^\T$?
        answer: dot(a, M @ a)
        checks:
          - answer == weighted_variance(M, a)
        mistakes:
          - answer: a[0]^2*M[0][0] + a[1]^2*M[1][1]
            why: That leaves out the cross term $2a_1a_2M_{12}$.
      - name: valid
        ask: $M$ is a possible covariance matrix.
        answer: determinant >= 0
        checks:
          - answer == is_psd(M)
    examples:
      - name: covariance-validity
        given:
          M: [[4, 3], [3, 1]]
          a: [1, -2]
        expect: {determinant: -5, quadratic_form: -4, valid: false}
    hints:
      - No weighted sum may have a negative variance.
      - A symmetric $2 \times 2$ matrix with a positive diagonal is semidefinite exactly when its determinant is at least 0.
      - $\det M = <<M[0][0]>> \times <<M[1][1]>> - <<M[0][1]>>^2$, and $Ma = <<matrix(M @ a)>>$.
    solution: |
      $$\begin{aligned} \det M &= <<M[0][0]>> \times <<M[1][1]>> - <<M[0][1]>>^2 = <<determinant>> \\ a^\T M a &= <<a[0]^2*M[0][0]>> + <<a[1]^2*M[1][1]>> - <<-2*a[0]*a[1]*M[0][1]>> = <<quadratic_form>> \end{aligned}$$

      <<"The diagonal is positive and the determinant is not negative, so the matrix is possible." if valid else "A variance cannot be negative, so the matrix is impossible.">>

  - id: covariance-matrix-can-be-singular
    type: truefalse
    priority: 3
    tags: [exam]
    statement: A covariance matrix can be singular even when every coordinate has positive variance.
    answer: true
    reason: It is singular whenever some non-zero weighted sum of the coordinates is constant, as when $Y = 2X$.
    claim: det(covariance([[x, 2*x] for x in [0, 1, 2]])) == 0
    hints:
      - A singular $\Sigma$ has $\Sigma a = 0$ for some $a \ne 0$. What would that say about $a^\T X$?

  # The multivariate Gaussian

  - id: mahalanobis-distance
    type: definition
    term: Mahalanobis distance
    definition: >-
      $\sqrt{(x - \mu)^\T \Sigma^{-1} (x - \mu)}$: how far $x$ lies from the mean once the spreads and
      correlations of the coordinates are allowed for.

  - id: multivariate-gaussian
    type: definition
    term: multivariate Gaussian
    definition: The law of a random vector for which every weighted sum of the coordinates is normally distributed (or constant).
    translations: {tr: çok değişkenli normal dağılım}

  - id: multivariate-gaussian-density
    type: cloze
    priority: 1
    text: |
      In $D$ dimensions, $\mathcal{N}(\mu, \Sigma)$ with an invertible $\Sigma$ has density

      $$p(x) = {{c1::(2\pi)^{-D/2} \det(\Sigma)^{-1/2} }}\,e^{-d^2/2}$$

      where $d^2 = {{c2::(x - \mu)^\T \Sigma^{-1} (x - \mu)}}$.
    wrong:
      c1:
        - $(2\pi)^{-1/2} \det(\Sigma)^{-1/2}$
        - $(2\pi)^{-D/2} \det(\Sigma)^{-D/2}$
        - $(2\pi)^{-1/2} \det(\Sigma)^{-D/2}$
      c2:
        - $(x - \mu)^\T \Sigma\,(x - \mu)$
        - $(x - \mu)^\T \Sigma^{-2} (x - \mu)$
        - $(x - \mu)^\T (x - \mu)$

  - id: bivariate-density-method
    type: steps
    question: How do you evaluate a two-dimensional Gaussian density at a point $x$ by hand?
    steps:
      - Find $\det\Sigma$.
      - Get $\Sigma^{-1}$ by swapping the diagonal entries, negating the other two and dividing by $\det\Sigma$.
      - Work out $d^2 = (x - \mu)^\T \Sigma^{-1} (x - \mu)$.
      - Divide $e^{-d^2/2}$ by $2\pi\sqrt{\det\Sigma}$.

  - id: inverse-signs-faulty-step
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      A student finds the squared Mahalanobis distance of $x = (1, 1)^\T$ from the origin, with
      $\Sigma = \begin{pmatrix} 3 & 1 \\ 1 & 2 \end{pmatrix}$. Which step is the first to go wrong?
    choices:
      - text: $\det\Sigma = 6 - 1 = 5$
        why: This is right.
      - text: $\Sigma^{-1} = \frac{1}{5}\begin{pmatrix} 2 & 1 \\ 1 & 3 \end{pmatrix}$
        correct: symmetric(2, 3, 1)/5 != inv(symmetric(3, 2, 1))
        why: The entries off the diagonal must change sign. That leads to $d^2 = 3/5$.
      - text: $\Sigma^{-1}x = \frac{1}{5}(3, 4)^\T$
        why: This follows from the line before.
      - text: $d^2 = (3 + 4)/5 = 7/5$
        why: The value is wrong, but it follows from the line before.
      - text: No step goes wrong.

  - id: bivariate-gaussian-at-two-points
    type: computed
    tags: [exam]
    vars:
      mean: [between(0, 3), between(0, 3)]
      covariance: symmetric(between(2, 5), between(2, 5), choice(-2, -1, 1, 2))
      step: [between(1, 2), between(1, 2)]
      points: >-
        [mean + step, mean + step*[1, -1]]
      u: points[0] - mean
      v: points[1] - mean
      D: det(covariance)
      adjugate: symmetric(covariance[1][1], covariance[0][0], -covariance[0][1])
      model: MultivariateNormal(mean, covariance)
    require:
      - D >= 3
    question: |
      A Gaussian vector has

      $$\mu = <<matrix(mean)>> \quad \Sigma = <<covariance>>$$

      Consider the points $A = (<<points[0][0]>>, <<points[0][1]>>)$ and $B = (<<points[1][0]>>, <<points[1][1]>>)$, which are at the same Euclidean distance from $\mu$.
    parts:
      - name: squared_distances
        ask: Find the squared Mahalanobis distances of $A$ and $B$ from $\mu$, in that order.
        answer: [dot(u, adjugate @ u)/D, dot(v, adjugate @ v)/D]
        checks:
          - answer == [dot(w, linsolve(covariance, w)) for w in [u, v]]
        mistakes:
          - answer: [dot(v, adjugate @ v)/D, dot(u, adjugate @ u)/D]
            why: In the inverse, the entries off the diagonal change sign.
          - answer: [dot(u, covariance @ u), dot(v, covariance @ v)]
            why: That uses $\Sigma$ where its inverse belongs.
      - name: densities
        ask: Find the density at $A$ and at $B$.
        answer: >-
          [exp(-d2/2)/(2*pi*sqrt(D)) for d2 in squared_distances]
        checks:
          - answer == [pdf(model, point) for point in points]
        mistakes:
          - answer: >-
              [exp(-d2/2)/(2*pi*D) for d2 in squared_distances]
            why: The normaliser has the square root of the determinant.
      - name: ratio
        ask: Find the ratio $p(A)/p(B)$.
        answer: exp((squared_distances[1] - squared_distances[0])/2)
        checks:
          - answer*pdf(model, points[1]) == pdf(model, points[0])
    examples:
      - name: bivariate-normal-density
        given:
          mean: [0, 0]
          covariance: [[2, 1], [1, 2]]
          points: [[1, 1], [1, -1]]
        expect: {squared_distances: [2/3, 2], densities: [0.0658407, 0.0338038], ratio: 1.94773}
    hints:
      - Subtract the mean from each point, and invert $\Sigma$ once.
      - $d^2 = (x - \mu)^\T \Sigma^{-1} (x - \mu)$, and $p(x) = e^{-d^2/2}/(2\pi\sqrt{\det\Sigma})$.
      - $\Sigma^{-1} = \frac{1}{<<D>>} <<adjugate>>$, and the deviations are $(<<u[0]>>, <<u[1]>>)$ and $(<<v[0]>>, <<v[1]>>)$.
    solution: |
      $$\det\Sigma = <<D>> \quad \Sigma^{-1} = \frac{1}{<<D>>} <<adjugate>>$$

      The deviations $(<<u[0]>>, <<u[1]>>)$ and $(<<v[0]>>, <<v[1]>>)$ give $d_A^2 = <<squared_distances[0]>>$ and $d_B^2 = <<squared_distances[1]>>$.

      Dividing $e^{-d^2/2}$ by $2\pi\sqrt{<<D>>}$ gives $p(A) \approx <<sig(densities[0], 3)>>$ and $p(B) \approx <<sig(densities[1], 3)>>$.
      In their ratio the normaliser cancels, which leaves $e^{(d_B^2 - d_A^2)/2} \approx <<sig(ratio, 3)>>$.

  - id: equal-distance-equal-density
    type: truefalse
    tags: [exam]
    statement: A multivariate Gaussian has the same density at any two points that are at the same Euclidean distance from its mean.
    answer: false
    reason: >-
      The density depends on the *Mahalanobis* distance. Its contours are ellipses, which are circles
      only when $\Sigma$ is a multiple of $I$.
    claim: >-
      pdf(MultivariateNormal([0, 0], symmetric(2, 2, 1)), [1, 1])
      == pdf(MultivariateNormal([0, 0], symmetric(2, 2, 1)), [1, -1])
    hints:
      - Through which quantity does the density depend on $x$?

  - id: read-a-covariance-ellipse
    type: choice
    tags: [exam]
    figures:
      contours:
        x: [-5, 5]
        y: [-3, 3]
        equal: true
        x_label: $x_1$
        y_label: $x_2$
        curves:
          - {over: t, range: [0, 2*pi], x: 2*cos(t), y: -0.75*cos(t) + sqrt(7)/4*sin(t)}
          - {over: t, range: [0, 2*pi], x: 4*cos(t), y: -1.5*cos(t) + sqrt(7)/2*sin(t)}
    question: |
      The plot shows two contours of a Gaussian density. Which could be its covariance matrix?

      ![Two nested ellipses, wider than they are tall, that slope down to the right](figure:contours)
    choices:
      - text: $\begin{pmatrix} 4 & -1.5 \\ -1.5 & 1 \end{pmatrix}$
        correct: true
        why: The spread is greater along $x_1$, and the downward tilt shows a negative covariance.
      - text: $\begin{pmatrix} 4 & 1.5 \\ 1.5 & 1 \end{pmatrix}$
        why: A positive covariance tilts the ellipses up to the right.
      - text: $\begin{pmatrix} 1 & -1.5 \\ -1.5 & 4 \end{pmatrix}$
        why: These ellipses would be taller than they are wide.
      - text: $\begin{pmatrix} 4 & 0 \\ 0 & 1 \end{pmatrix}$
        why: With zero covariance, the ellipses line up with the axes.

  - id: farther-point-has-higher-density
    figures:
      contours:
        x: [-4, 4]
        y: [-3, 3]
        equal: true
        x_label: $x_1$
        y_label: $x_2$
        curves:
          - {over: t, range: [0, 2*pi], x: 1.3*cos(t) - 0.35*sin(t), y: 1.3*cos(t) + 0.35*sin(t)}
          - {over: t, range: [0, 2*pi], x: 2.6*cos(t) - 0.7*sin(t), y: 2.6*cos(t) + 0.7*sin(t)}
        points:
          - {x: [1.8], y: [1.8], label: A}
          - {x: [1.1], y: [-1.1], label: B, hollow: true}
    question: |
      The ellipses are contours of a Gaussian density centred on the origin. At which point is the
      density higher, and why?

      ![Two thin, rising ellipses. A lies between them, far along the long axis. B lies outside both, nearer the centre.](figure:contours)
    answer: >-
      At A, which is inside the outer contour while B is outside it. A is farther from the mean by
      the ruler, but it lies in the direction of large variance, so its Mahalanobis distance is smaller.

  - id: uncorrelated-jointly-gaussian-are-independent
    type: truefalse
    tags: [exam]
    statement: If $(X, Y)$ is jointly Gaussian and $\Cov(X, Y) = 0$, then $X$ and $Y$ are independent.
    answer: true
    reason: With a diagonal $\Sigma$ the exponent has no cross term, so the joint density is the product of the marginal ones.
    symbols: {x: real, y: real, s: positive, t: positive}
    claim: >-
      pdf(MultivariateNormal([0, 0], symmetric(s^2, t^2, 0)), [x, y])
      == pdf(Normal(0, sd=s), x)*pdf(Normal(0, sd=t), y)
    hints:
      - Write out the exponent of the joint density for this covariance matrix.

  - id: gaussian-marginals-make-a-gaussian-vector
    type: truefalse
    priority: 3
    tags: [exam]
    statement: If $X$ and $Y$ are each Gaussian, then $(X, Y)$ is jointly Gaussian.
    answer: false
    reason: >-
      Let $X$ be standard normal, and $Y = \pm X$ by an independent fair coin. Then $Y$ is standard
      normal too, but $X + Y$ is exactly 0 half the time, so it is not Gaussian.
    # Were the pair jointly Gaussian, the fourth moment of X + Y would be 3 times the square of its second.
    claim: >-
      mean(integrate((x + s*x)^4*pdf(Normal(0, sd=1), x), x, -oo, oo) for s in [-1, 1])
      == 3*mean(integrate((x + s*x)^2*pdf(Normal(0, sd=1), x), x, -oo, oo) for s in [-1, 1])^2
    hints:
      - A Gaussian vector needs every weighted sum to be Gaussian. How much do the marginals say about $X + Y$?
