bank: cardproof-ml
title: Prerequisites and notation
deck: 1 Probability review::1.0 Prerequisites and notation
tags: [probability, prerequisites]

cards:
  # Logarithms

  - id: logarithm-rules
    type: cloze
    text: |
      For positive $u$ and $v$, and any real $k$:

      - $\ln(uv) = {{c1::\ln u + \ln v}}$
      - $\ln(u/v) = {{c2::\ln u - \ln v}}$
      - $\ln(u^k) = {{c3::k \ln u}}$
    wrong:
      c1: [$\ln u \cdot \ln v$, $\ln(u + v)$, $v \ln u$]
      c2: [$\ln u / \ln v$, $\ln(u - v)$, $\ln v - \ln u$]
      c3: [$(\ln u)^k$, $\ln k + \ln u$, $u \ln k$]
    notes: So the logarithm of a likelihood is a sum, with one term for each independent observation.

  - id: logarithm-change-of-base
    type: cloze
    text: In terms of natural logarithms, $\log_2 x = {{c1::\frac{\ln x}{\ln 2} }}$.
    wrong:
      c1: ['$\frac{\ln 2}{\ln x}$', $\ln x - \ln 2$, $\ln 2 \cdot \ln x$]
    notes: This turns information in nats into bits. One nat is about 1.44 bits.

  - id: logarithm-and-exponential-slopes
    type: cloze
    text: |
      Three derivatives with respect to $x$, for a constant $k$ and $0 < x < 1$:

      - $(\ln x)' = {{c1::1/x}}$
      - $(\ln(1 - x))' = {{c2::-1/(1 - x)}}$
      - $(e^{kx})' = {{c3::k e^{kx} }}$
    wrong:
      c1: [$-1/x$, $-1/x^2$, $x \ln x - x$]
      c2: [$1/(1 - x)$, $-1/x$, $1/(1 - x)^2$]
      c3: ['$e^{kx}$', '$e^{kx}/k$', '$kx\,e^{kx - 1}$']

  - id: logarithm-of-a-sum
    type: truefalse
    statement: For all positive $u$ and $v$, $\ln(u + v) = \ln u + \ln v$.
    answer: false
    reason: >-
      The right side is $\ln(uv)$. With $u = v = 1$ it is 0, while the left side is $\ln 2$. The
      logarithm of a sum does not split.
    symbols: {u: positive, v: positive}
    claim: ln(u + v) == ln(u) + ln(v)
    hints:
      - Apply the exponential function to both sides.

  - id: logarithm-of-a-probability
    type: truefalse
    statement: For a probability $p$ strictly between 0 and 1, $-\ln p$ is positive.
    answer: true
    reason: The logarithm is increasing, and $\ln 1 = 0$. So $\ln p$ is negative, and a loss such as $-\ln p$ is positive.
    symbols: {p: probability}
    claim: -ln(p) > 0
    hints:
      - Sketch $\ln x$. Where does it cross the axis?

  - id: expand-a-logarithm
    type: computed
    symbols: {x: positive}
    vars:
      j: between(2, 9)
      k: between(2, 9)
    question: For $x > 0$, let $f(x) = x^<<j>> e^{-<<k>>x}$. Find the derivative of $\ln f(x)$.
    answer: j/x - k
    checks:
      - answer*x^j*exp(-k*x) == diff(x^j*exp(-k*x), x)
    mistakes:
      - answer: j*ln(x) - k*x
        why: That is $\ln f(x)$ itself. Now differentiate it.
      - answer: -j*k/x
        why: The logarithm of a product is the sum of the logarithms, not their product.
    hints:
      - Simplify the logarithm before you differentiate.
      - $\ln(uv) = \ln u + \ln v$, $\ln(x^j) = j \ln x$ and $\ln e^t = t$.
    solution: $\ln f(x) = <<j>> \ln x - <<k>>x$, whose derivative is $<<j>>/x - <<k>>$.

  - id: solve-for-an-exponent
    type: computed
    vars:
      q: between(0.6, 0.95, step=0.05)
      target: choice(0.001, 0.005, 0.01, 0.02, 0.05, 0.1)
      bound: ln(target)/ln(q)
    question: What is the least whole number $n$ for which $<<q>>^n \le <<target>>$?
    answer: ceil(bound)
    checks:
      - q^answer <= target < q^(answer - 1)
    mistakes:
      - answer: floor(bound)
        why: Dividing by $\ln <<q>>$, which is negative, reverses the inequality. So round up.
    hints:
      - Take logarithms, to bring $n$ down from the exponent.
      - $\ln(q^n) = n \ln q$. Mind the sign of $\ln q$ when you divide by it.
      - Work out $\ln <<target>> / \ln <<q>>$.
    solution: |
      The condition is $n \ln <<q>> \le \ln <<target>>$. Dividing by a negative number reverses it:

      $$n \ge \frac{\ln <<target>>}{\ln <<q>>} \approx <<round(bound, 3)>>$$

      So $n = <<answer>>$.

  # Series

  - id: geometric-series-formulas
    type: cloze
    text: |
      For $r \ne 1$, the first $n$ terms of the geometric series add up to

      $$\sum_{k=0}^{n-1} r^k = {{c1::\frac{1 - r^n}{1 - r} }}$$

      The whole series converges exactly when ${{c2::|r| < 1}}$.
    wrong:
      c1:
        - $\frac{1 - r^{n + 1}}{1 - r}$
        - $\frac{1 - r^n}{1 + r}$
        - $\frac{1 - r^{n - 1}}{1 - r}$
      c2: [$|r| \le 1$, $r < 1$, $0 < r < 1$]
    notes: Its sum is then $1/(1 - r)$.

  - id: exponential-series
    type: cloze
    text: For every real $x$, $\sum_{k=0}^{\infty} x^k/k! = {{c1::e^x}}$.
    notes: This is why the Poisson probabilities $e^{-\lambda}\lambda^k/k!$ add up to 1.

  - id: sum-of-first-whole-numbers
    type: cloze
    text: In closed form, $1 + 2 + \dots + n = {{c1::n(n + 1)/2}}$.
    wrong:
      c1: [$n(n - 1)/2$, $n(n + 1)$, $n^2/2$]
    notes: Add the sum to itself in reverse order, and each of the $n$ pairs makes $n + 1$.

  - id: binomial-theorem
    type: cloze
    text: |
      The binomial theorem, for a whole number $n \ge 0$:

      $$(u + v)^n = \sum_{k=0}^{n} {{c1::\binom{n}{k} u^k v^{n - k} }}$$
    wrong:
      c1: ['$u^k v^{n - k}$', '$\binom{n}{k} u^k v^k$', '$\frac{n!}{k!} u^k v^{n - k}$']
    notes: With $u = p$ and $v = 1 - p$, it shows that the binomial probabilities add up to 1.

  - id: geometric-series-tail
    type: computed
    vars:
      r: between(0.2, 0.9, step=0.1)
      m: between(2, 5)
    question: Find $\sum_{k=<<m>>}^{\infty} <<r>>^k$.
    answer: r^m/(1 - r)
    checks:
      # The terms beyond these are far too small to matter.
      - close(answer, sum(r^k for k in range(m, 200)), 10^-7)
    mistakes:
      - answer: 1/(1 - r)
        why: That is the sum from $k = 0$. This one starts at $k = <<m>>$.
    hints:
      - Take the first term out as a factor.
      - For $|r| < 1$, $1 + r + r^2 + \dots = 1/(1 - r)$.
      - The first term is $<<r>>^<<m>>$, and the ratio is $<<r>>$.
    solution: |
      The sum is $<<r>>^<<m>>$ times $1 + <<r>> + <<r>>^2 + \dots$, which makes

      $$\frac{<<r>>^<<m>>}{1 - <<r>>} <<equals(answer)>>$$

  - id: derive-weighted-geometric-series
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {r: probability}
    question: For $0 < r < 1$, derive a closed form for $\sum_{k=1}^{\infty} k\,r^{k - 1}$.
    answer: 1/(1 - r)^2
    checks:
      - answer == diff(summation(r^k, k, 0, oo), r)
    mistakes:
      - answer: r/(1 - r)^2
        why: That is the sum of $k\,r^k$.
    hints:
      - Each term is the derivative of something simpler.
      - Differentiate both sides of $\sum_{k \ge 0} r^k = 1/(1 - r)$.
    solution: |
      Inside its interval of convergence, a power series can be differentiated term by term:

      $$\sum_{k=1}^{\infty} k\,r^{k - 1} = \frac{d}{dr}\,\frac{1}{1 - r} = \frac{1}{(1 - r)^2}$$

      With $r = 1 - p$, multiplying by $p$ gives the geometric distribution's mean, $1/p$.

  # Counting

  - id: counting-formulas
    type: cloze
    text: |
      The number of ways to pick $k$ of $n$ different things, for $0 \le k \le n$:

      | Order matters | Repeats allowed | Ways |
      | --- | --- | --- |
      | yes | yes | ${{c1::n^k}}$ |
      | yes | no | ${{c2::n!/(n - k)!}}$ |
      | no | no | ${{c3::n!/(k!\,(n - k)!)}}$ |
    wrong:
      c2: [$n!/k!$, '$n!/(k!\,(n - k)!)$', $(n - k)!$]
      c3: [$n!/k!$, $n!/(n - k)!$, $n^k/k!$]
    notes: The last is the binomial coefficient $\binom{n}{k}$. By convention, $0! = 1$.

  - id: binomial-coefficient-symmetry
    type: truefalse
    statement: A set of 10 things has as many subsets of size 3 as of size 7.
    answer: true
    reason: Choosing 3 to take is choosing 7 to leave, so $\binom{10}{3} = \binom{10}{7} = 120$.
    claim: len(combinations(range(10), 3)) == len(combinations(range(10), 7))
    hints:
      - Write both binomial coefficients with factorials.

  - id: count-ordered-and-unordered
    type: computed
    vars:
      n: between(6, 15)
      k: between(2, 4)
    question: A data set has <<n>> features, of which <<k>> different ones are to be picked.
    parts:
      - name: ranked
        ask: How many ranked lists are possible?
        answer: factorial(n)/factorial(n - k)
        checks:
          - answer == prod(n - taken for taken in range(k))
        mistakes:
          - answer: n^k
            why: That lets a feature be picked more than once.
      - name: subsets
        ask: How many subsets are possible, if the order does not matter?
        answer: ranked/factorial(k)
        checks:
          - answer == len(combinations(range(n), k))
        mistakes:
          - answer: ranked/k
            why: Each subset can be put in $<<k>>!$ orders, not <<k>>.
    hints:
      - Fill the places of the list one at a time. How many features are left for each?
      - There are $n!/(n - k)!$ lists, and each subset appears among them in $k!$ orders.
      - Multiply <<k>> factors, counting down from <<n>>. Then divide by <<factorial(k)>>.
    solution: |
      There are $<<n>>!/<<n - k>>! = <<ranked>>$ lists. Each subset is counted $<<k>>! = <<factorial(k)>>$ times
      among them, so there are $<<ranked>>/<<factorial(k)>> = <<subsets>>$ subsets.

  - id: count-label-sequences
    type: computed
    vars:
      cats: between(2, 5)
      dogs: between(2, 4)
      birds: between(1, 3)
      n: cats + dogs + birds
    question: >-
      A sequence of <<n>> labels holds "cat" <<cats>> times, "dog" <<dogs>> times and "bird" in the
      other places. How many such sequences are there?
    answer: factorial(n)/(factorial(cats)*factorial(dogs)*factorial(birds))
    checks:
      - answer == len(combinations(range(n), cats))*len(combinations(range(n - cats), dogs))
    mistakes:
      - answer: factorial(n)
        why: Swapping two equal labels gives the same sequence, so that counts each many times.
    hints:
      - First pretend that all the labels differ. How often is each sequence then counted?
      - With $k_j$ labels of kind $j$, there are $n!/(k_1!\,k_2!\,k_3!)$ sequences.
      - Here the counts are <<cats>>, <<dogs>> and <<birds>>.
    solution: |
      Divide all the orders by those that only swap equal labels:

      $$\frac{<<n>>!}{<<cats>>!\,<<dogs>>!\,<<birds>>!} = <<answer>>$$

  # Notation

  - id: notation-events
    type: cloze
    tags: [notation]
    text: |
      | Events | Meaning |
      | --- | --- |
      | $\Omega$ | {{c1::the sample space}} |
      | $A^c$ | {{c1::not $A$}} |
      | $A \cup B$ | {{c2::$A$ or $B$, or both}} |
      | $A \cap B$ | {{c2::both $A$ and $B$}} |
      | $B \setminus A$ | {{c2::$B$ but not $A$}} |
      | $P(A \mid B)$ | {{c3::the probability of $A$ given $B$}} |
      | $\mathbf{1}_A$ | {{c3::1 if $A$ happens, else 0}} |

  - id: notation-random-variables
    type: cloze
    tags: [notation]
    text: |
      | Variables | Meaning |
      | --- | --- |
      | $X$ and $x$ | {{c1::a random variable, and one value of it}} |
      | $X \sim \dots$ | {{c1::$X$ has this distribution}} |
      | $p(x)$ | {{c2::a pmf or a density}} |
      | $F(x)$ | {{c2::a CDF, $P(X \le x)$}} |
      | $\Phi(z)$ | {{c2::the standard normal CDF}} |
      | $\E[X]$ | {{c3::the expectation}} |
      | $\bar{X}$ | {{c3::the mean of a sample}} |
    wrong:
      c3: [the expectation, the mean of a sample, the variance, the median]
    notes: A density is also written $f(x)$.

  - id: notation-estimation
    type: cloze
    tags: [notation]
    text: |
      | Estimation | Meaning |
      | --- | --- |
      | $\theta$ | {{c1::an unknown parameter}} |
      | $\hat\theta$ | {{c1::an estimate of it}} |
      | $p(D \mid \theta)$ | {{c2::the likelihood, for the data $D$}} |
      | $\ell(\theta)$ | {{c2::the log-likelihood}} |
      | $\propto$ | {{c3::equal up to a constant factor}} |
      | $\argmax_\theta f(\theta)$ | {{c3::the $\theta$ at which $f$ is greatest}} |

  - id: notation-vectors-and-matrices
    type: cloze
    tags: [notation]
    text: |
      | Linear algebra | Meaning |
      | --- | --- |
      | $A^\T$ | {{c1::the transpose}} |
      | $w^\T x$ | {{c1::the dot product, $\sum_j w_j x_j$}} |
      | $\lVert w \rVert$ | {{c2::the length, $\sqrt{w^\T w}$}} |
      | $I$ | {{c2::the identity matrix}} |
      | $\det A$ | {{c3::the determinant}} |
      | $\operatorname{diag}(v)$ | {{c3::the diagonal matrix with the entries of $v$}} |
    notes: A vector is a column, except for the state probabilities of a Markov chain, which are a row.

  - id: notation-conventions
    type: cloze
    tags: [notation]
    text: |
      Books differ on these. In these cards:

      | Notation | Convention |
      | --- | --- |
      | $\mathcal{N}(0, 4)$ | 4 is the {{c1::variance}} |
      | $\mathrm{Gamma}(3, 2)$ | 2 is the {{c2::rate}} |
      | A geometric variable | counts {{c3::trials, from 1}} |
      | A negative binomial one | counts {{c3::failures, from 0}} |
    wrong:
      c1: [standard deviation, precision]
      c2: [scale, shape, mean]
      c3: ['trials, from 1', 'failures, from 0', 'successes, from 0']
    notes: Software differs too. SciPy takes a Gaussian's standard deviation, and a Gamma's scale, which is 1/rate.

  - id: notation-letters-with-several-meanings
    tags: [notation, lookalike]
    question: The letters $\lambda$, $\sigma$ and $\pi$ each have more than one job in machine learning. Which?
    answer: |
      | Letter | Stands for |
      | --- | --- |
      | $\lambda$ | a rate; the strength of a penalty; a loss $\lambda(\alpha_i \mid c_j)$ |
      | $\sigma$ | a standard deviation; the sigmoid $\sigma(a)$ |
      | $\pi$ | class priors; a Markov chain's initial distribution; the number $3.14\ldots$ |
