bank: cardproof-ml
title: Linear regression
deck: 2 Bayesian methods::2.6 Linear regression
tags: [bayesian, linear-regression]

cards:
  # Maximum likelihood

  - id: rss-term
    type: definition
    term: residual sum of squares (RSS)
    definition: The total $\sum_i (y_i - \hat{y}_i)^2$ of a fit's errors, not divided by the number of points.

  - id: regression-mle-is-least-squares
    type: steps
    tags: [proof]
    question: >-
      Let $y_i = w^\T x_i + \varepsilon_i$ with independent noise $\varepsilon_i \sim \mathcal{N}(0, \sigma^2)$.
      How do you show that the maximum-likelihood weights are the least-squares ones?
    steps:
      - Note that $y_i$ given $x_i$ is $\mathcal{N}(w^\T x_i, \sigma^2)$.
      - Multiply the $n$ densities, by independence.
      - Take the logarithm, which is $-\frac{n}{2} \ln(2\pi\sigma^2) - \frac{1}{2\sigma^2} \mathrm{RSS}(w)$.
      - Drop the first term, which does not involve $w$.
      - What is left is a negative multiple of the RSS, so maximising it minimises the RSS.
    hints:
      - Start from the distribution of one target, given its input.

  - id: derive-regression-log-likelihood
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {r_1: real, r_2: real, r_3: real, R: positive, v: positive, n: natural}
    question: |
      A linear model has independent Gaussian noise of variance $v$. On $n$ points, its weights
      leave the residual sum of squares $R > 0$.
    parts:
      - name: log_likelihood
        ask: Give the log-likelihood in terms of $n$, $v$ and $R$.
        answer: -n/2*ln(2*pi*v) - R/(2*v)
        checks:
          - subs(subs(answer, n, 3), R, r_1^2 + r_2^2 + r_3^2) == sum(ln(pdf(Normal(0, var=v), r)) for r in [r_1, r_2, r_3])
          # For any n, with residuals of equal size.
          - answer == n*ln(pdf(Normal(0, var=v), sqrt(R/n)))
        mistakes:
          - answer: -R/(2*v)
            why: The normalising constants can be dropped when fitting the weights, but they depend on $v$.
      - name: noise
        ask: Which $v$ maximises it?
        answer: R/n
        checks:
          - subs(diff(log_likelihood, v), v, answer) == 0
    hints:
      - A residual $r_i$ has the density $(2\pi v)^{-1/2} \exp(-r_i^2/(2v))$.
      - Add the $n$ logarithms, then set the derivative in $v$ to zero.
    solution: |
      Adding the log densities of the $n$ residuals gives

      $$\ell = -\frac{n}{2} \ln(2\pi v) - \frac{R}{2v}$$

      The weights enter only through $R$, so maximum likelihood is least squares. Next,

      $$\frac{d\ell}{dv} = -\frac{n}{2v} + \frac{R}{2v^2}$$

      changes from positive to negative at $v = R/n$.

  - id: regression-mle-formulas
    type: cloze
    priority: 1
    text: |
      For linear regression with Gaussian noise, $n$ points and a design matrix $X$ of full column
      rank, maximum likelihood gives $\hat{w} = {{c1::(X^\T X)^{-1} X^\T y}}$ and
      $\hat\sigma^2 = {{c2::\mathrm{RSS}/n}}$.
    wrong:
      c1: ['$(X X^\T)^{-1} X^\T y$', $X^\T X X^\T y$, '$(X^\T X)^{-1} y$']
      c2: ['$\mathrm{RSS}/(n - 1)$', '$\mathrm{RSS}/(2n)$', '$\sqrt{\mathrm{RSS}/n}$']

  - id: regression-missing-intercept-column
    type: pitfall
    question: You fit $y = w_0 + w_1 x$ at the inputs 2, 5 and 7. What is the design matrix?
    wrong: $X = \begin{pmatrix} 2 \\ 5 \\ 7 \end{pmatrix}$
    right: $X = \begin{pmatrix} 1 & 2 \\ 1 & 5 \\ 1 & 7 \end{pmatrix}$
    why: Every weight needs a column. Without the ones, the line is forced through the origin.

  - id: regression-weights-and-noise-mle
    type: computed
    tags: [exam]
    vars:
      x: [-2, -1, 0, 1, 2]
      level: between(10, 20)
      rise: between(2, 4)
      y: '[level + rise*v + between(-2, 2) for v in x]'
      X: '[[1, v] for v in x]'
      Xy: transpose(X) @ y
    require:
      - noise > 0.2
    question: |
      Five loaves are baked at the oven settings $x = <<x>>$, and rise by $y = <<y>>$ mm. Fit
      $y = w_0 + w_1 x + \varepsilon$, with independent $\varepsilon \sim \mathcal{N}(0, \sigma^2)$, by
      maximum likelihood.
    parts:
      - name: w
        ask: Find $(\hat{w}_0, \hat{w}_1)$.
        answer: '[Xy[0]/5, Xy[1]/10]'
        checks:
          - transpose(X) @ (y - X @ answer) == [0, 0]
      - name: noise
        ask: Find $\hat\sigma^2$.
        answer: dot(y - X @ w, y - X @ w)/5
        checks:
          - answer == mean([v^2 for v in y]) - w[0]^2 - 2*w[1]^2
        mistakes:
          - answer: dot(y - X @ w, y - X @ w)/3
            why: Dividing by $n - 2$ gives the unbiased estimate. Maximum likelihood divides by $n$.
          - answer: dot(y - X @ w, y - X @ w)
            why: That is the RSS. Divide it by $n$.
    hints:
      - Give $X$ a column of ones. The inputs add up to zero, so $X^\T X$ is diagonal.
      - $\hat{w} = (X^\T X)^{-1} X^\T y$ and $\hat\sigma^2 = \mathrm{RSS}/n$.
      - $X^\T X = \operatorname{diag}(5, 10)$ and $X^\T y = <<Xy>>$.
    solution: |
      With a column of ones, $X^\T X = \operatorname{diag}(5, 10)$ and $X^\T y = <<Xy>>$, so
      $\hat{w} = <<w>>$. The residuals are

      $$<<y - X @ w>>$$

      Their squares add up to <<5*noise>>, so $\hat\sigma^2 = <<5*noise>>/5 = <<noise>>$.

  - id: least-squares-always-unique
    type: truefalse
    tags: [exam]
    statement: The RSS of a linear model has exactly one minimiser, even if one column of $X$ is twice another.
    answer: false
    reason: >-
      Weight can be traded between the two columns without changing any prediction, so infinitely
      many $w$ tie. The minimiser is unique only if $X$ has full column rank, which makes $X^\T X$ invertible.
    symbols: {a: real, b: real, c: real}
    vars:
      X: '[[a, 2*a], [b, 2*b], [c, 2*c]]'
    claim: det(transpose(X) @ X) != 0
    hints:
      - With $x_2 = 2x_1$, simplify the prediction $w_1 x_1 + w_2 x_2$.

  # Basis functions

  - id: basis-functions-term
    type: definition
    term: basis functions
    definition: >-
      Fixed transformations $\phi_j(x)$ of the input, such as its powers, whose weighted sum lets
      a model fit curves while staying linear in its weights.

  - id: polynomial-force-law-is-linear
    type: truefalse
    tags: [exam]
    statement: The constants of the spring law $F = k_1 z + k_2 z^2 + k_3 z^3$ can be fitted to measurements of $z$ and $F$ by linear regression.
    answer: true
    reason: >-
      The law is linear in the parameters, which is all that matters. Each row of the design
      matrix is $(z, z^2, z^3)$.
    symbols: {z: real, k_1: real, k_2: real, k_3: real}
    claim: all(diff(diff(k_1*z + k_2*z^2 + k_3*z^3, a), b) == 0 for a in [k_1, k_2, k_3] for b in [k_1, k_2, k_3])
    hints:
      - In what must a linear regression be linear? Try to write one row of the design matrix.

  - id: exponential-law-is-linear
    type: truefalse
    tags: [exam]
    statement: The model $F = e^{kz} + \varepsilon$ is linear in its parameter $k$, once $e^z$ is used as a basis function.
    answer: false
    reason: >-
      $e^{kz} = (e^z)^k$ is not $k$ times a fixed function of $z$. Regressing $\ln F$ on $z$ is linear,
      but it is a different model, in which the noise multiplies $F$.
    symbols: {z: real, k: real}
    claim: diff(exp(k*z), k, 2) == 0
    hints:
      - Write down the general model that has the one basis function $e^z$, and compare.

  - id: fit-drag-law-with-basis
    type: computed
    tags: [exam]
    vars:
      z: [1, 2, 3]
      a: between(2, 6)
      b: between(1, 4)
      F: '[a*v + b*v^2 + between(-1, 1) for v in z]'
      X: '[[v, v^2] for v in z]'
      XF: transpose(X) @ F
    require:
      - min(k) > 0.3
    question: |
      At speeds $z$ of 1, 2 and 3 m/s, the drag on a float is <<F[0]>>, <<F[1]>> and <<F[2]>> N. Fit
      $F = k_1 z + k_2 z^2$ by least squares.
    parts:
      - name: moments
        ask: With design matrix $X$, find $X^\T F$.
        answer: XF
        checks:
          - answer == [F[0] + 2*F[1] + 3*F[2], F[0] + 4*F[1] + 9*F[2]]
        mistakes:
          - answer: '[sum(F), dot(z, F)]'
            why: This law has no constant term. Its columns are $z$ and $z^2$.
      - name: k
        ask: Find $(k_1, k_2)$.
        answer: inv(transpose(X) @ X) @ XF
        tolerance: 2 dp
        checks:
          - all(sum(v^j*(answer[0]*v + answer[1]*v^2 - f) for v, f in zip(z, F)) == 0 for j in [1, 2])
    hints:
      - Treat $z$ and $z^2$ as two features.
      - Solve $X^\T X k = X^\T F$, where each row of $X$ is $(z, z^2)$.
      - $X^\T X = <<transpose(X) @ X>>$, with determinant 76.
    solution: |
      The rows of $X$ are $(1, 1)$, $(2, 4)$ and $(3, 9)$, so $X^\T X = <<transpose(X) @ X>>$ and
      $X^\T F = <<XF>>$. Then

      $$k = \frac{1}{76} \begin{pmatrix} 98 & -36 \\ -36 & 14 \end{pmatrix} <<matrix(XF)>> = <<matrix(k)>>$$

  # Noise models and priors

  - id: robust-regression-term
    type: definition
    term: robust regression
    definition: >-
      Fitting with a heavy-tailed noise model, or a loss that grows more slowly than the square, so
      that a few wild targets cannot drag the fit far.

  - id: laplace-noise-resists-outliers
    type: truefalse
    tags: [exam]
    figures:
      losses:
        x: [-3, 3]
        x_label: residual
        y_label: loss
        curves:
          - {y: x^2/2, label: Gaussian noise}
          - {y: abs(x), label: Laplace noise}
    statement: A regression fitted under Laplace noise is less affected by an outlying target than one fitted under Gaussian noise.
    answer: true
    reason: >-
      Laplace noise gives the absolute loss, under which every point pulls with the same force. Under
      the squared loss, the pull grows with the residual.
    notes: |
      ![A parabola that outgrows a V-shaped loss at large residuals](figure:losses)
    hints:
      - Take the negative logarithm of each density. How steep is it at a large residual?

  - id: constant-fit-with-an-outlier
    type: computed
    tags: [lookalike]
    vars:
      base: between(15, 25)
      y: shuffled([base - between(1, 2), base, base + 1, base + between(2, 3), base + between(30, 60, step=5)])
    question: |
      A thermometer reads <<y>> °C, one of them a glitch. Fit the constant model $y = w + \varepsilon$,
      with independent zero-mean noise, by maximum likelihood.
    parts:
      - name: gaussian
        ask: Find $\hat{w}$ if the noise is Gaussian.
        answer: sum(y)/5
        unit: °C
        checks:
          - sum((v - answer - 1)^2 for v in y) == sum((v - answer + 1)^2 for v in y)
      - name: laplace
        ask: Find $\hat{w}$ if the noise is Laplace.
        answer: sorted(y)[2]
        unit: °C
        checks:
          - all(sum(abs(v - answer) for v in y) < sum(abs(v - answer - d) for v in y) for d in [-0.01, 0.01])
        mistakes:
          - answer: sum(y)/5
            why: The mean minimises the squared loss. Laplace noise gives the absolute loss.
    hints:
      - Write down the loss that each noise model implies.
      - The mean minimises $\sum_i (y_i - w)^2$, and the median minimises $\sum_i |y_i - w|$.
      - In order, the readings are <<sorted(y)>>, and they add up to <<sum(y)>>.
    solution: |
      Gaussian noise gives the squared loss and so the mean, $<<sum(y)>>/5 = <<gaussian>>$, which is
      above all four sound readings. Laplace noise gives the absolute loss and so the median,
      <<laplace>>, which would stay there however high the glitch went.

  - id: ridge-term
    type: definition
    term: ridge regression
    definition: The linear fit that minimises $\mathrm{RSS}(w) + \lambda \sum_j w_j^2$.

  - id: lasso-term
    type: definition
    term: lasso (in regression)
    definition: The linear fit that minimises $\mathrm{RSS}(w) + \lambda \sum_j |w_j|$.

  - id: noise-gives-loss-prior-gives-penalty
    type: cloze
    priority: 1
    tags: [lookalike]
    text: |
      In MAP linear regression:

      | | As the noise | As the prior on $w$ |
      | --- | --- | --- |
      | Gaussian | {{c1::squared loss}} | {{c2::$L_2$ penalty (ridge)}} |
      | Laplace | {{c1::absolute loss}} | {{c2::$L_1$ penalty (lasso)}} |
    wrong:
      c1: [squared loss, absolute loss, hinge loss, zero-one loss]
      c2:
        - $L_2$ penalty (ridge)
        - $L_1$ penalty (lasso)
        - $L_0$ penalty (best subset)
        - $L_\infty$ penalty (largest weight)

  - id: laplace-noise-confused-with-prior
    type: pitfall
    question: Which probabilistic model has the lasso as its MAP estimate?
    wrong: Laplace noise on the targets.
    right: Gaussian noise, with a Laplace prior on the weights.
    why: >-
      The noise sets the loss on the residuals, and the prior sets the penalty on the weights. Laplace
      noise gives robustness, not sparsity.

  - id: derive-ridge-as-map
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {w: real, x: real, y: real, sigma: positive, tau: positive}
    vars:
      log_posterior: ln(pdf(Normal(w*x, sd=sigma), y)) + ln(pdf(Normal(0, sd=tau), w))
    question: |
      Linear regression has noise $\mathcal{N}(0, \sigma^2)$, and each weight has an independent
      $\mathcal{N}(0, \tau^2)$ prior. The MAP estimate minimises
      $\mathrm{RSS}(w) + \lambda \lVert w \rVert^2$. Give $\lambda$.
    answer: sigma^2/tau^2
    checks:
      - diff((y - w*x)^2 + answer*w^2, w) == -2*sigma^2*diff(log_posterior, w)
    mistakes:
      - answer: tau^2/sigma^2
        why: A wider prior must mean a weaker penalty.
      - answer: 1/(2*tau^2)
        why: That goes with $\mathrm{RSS}/(2\sigma^2)$. Rescale so that the RSS stands alone.
    hints:
      - Add the log-likelihood and the log prior, and drop the terms without $w$.
      - Rescale what is left, so that the RSS has the coefficient 1.
    solution: |
      Up to a constant, the negative log posterior is

      $$\frac{\mathrm{RSS}(w)}{2\sigma^2} + \frac{\lVert w \rVert^2}{2\tau^2}$$

      Multiplying by $2\sigma^2$ keeps the minimiser, and gives $\lambda = \sigma^2/\tau^2$. Noisier data
      or a narrower prior mean more shrinkage.

  - id: ridge-solution-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      Ridge regression minimises $\mathrm{RSS} + \lambda \lVert w \rVert^2$ at

      $$\hat{w} = {{c1::(X^\T X + \lambda I)^{-1} X^\T y}}$$

      It is the MAP estimate for noise variance $\sigma^2$ and prior $\mathcal{N}(0, \tau^2 I)$, with
      $\lambda = {{c2::\sigma^2/\tau^2}}$.
    wrong:
      c1:
        - $(X^\T X - \lambda I)^{-1} X^\T y$
        - $(X^\T X + I/\lambda)^{-1} X^\T y$
        - $(X^\T X)^{-1} X^\T y / (1 + \lambda)$
      c2: [$\tau^2/\sigma^2$, $\sigma/\tau$, $\tau/\sigma$]

  - id: ridge-two-weights
    type: computed
    tags: [exam]
    vars:
      c: choice(-2, -1, 1, 2)
      G: '[[between(3, 6), c], [c, between(2, 5)]]'
      r: '[between(4, 12), between(2, 9)]'
      tau2: choice(0.5, 1, 2)
      sigma2: tau2*between(1, 4)
      A: G + sigma2/tau2*identity(2)
    require:
      - det(G) >= 5
      - all(abs(v) > 0.1 for v in w)
    question: |
      A regression with two weights has $X^\T X = <<G>>$ and $X^\T y = <<r>>$. The noise is Gaussian
      with variance <<sigma2>>, and each weight has an independent zero-mean Gaussian prior with
      variance <<tau2>>.
    parts:
      - name: lam
        ask: The MAP estimate minimises $\mathrm{RSS} + \lambda \lVert w \rVert^2$. Find $\lambda$.
        answer: sigma2/tau2
        checks:
          - answer/(2*sigma2) == ln(pdf(Normal(0, var=tau2), 0)/pdf(Normal(0, var=tau2), 1))
        mistakes:
          - answer: tau2/sigma2
            why: The ratio is upside down. A wider prior means a weaker penalty.
      - name: w
        ask: Find the MAP weights.
        answer: inv(A) @ r
        checks:
          - (r - G @ answer)/sigma2 == answer/tau2
        mistakes:
          - answer: inv(G) @ r
            why: That is the least-squares fit, which ignores the prior.
          - answer: inv([[v + sigma2/tau2 for v in row] for row in G]) @ r
            why: $\lambda I$ adds to the diagonal only.
    hints:
      - A Gaussian prior turns least squares into ridge regression.
      - $\lambda = \sigma^2/\tau^2$ and $\hat{w} = (X^\T X + \lambda I)^{-1} X^\T y$.
      - $X^\T X + \lambda I = <<A>>$, with determinant <<det(A)>>.
    solution: |
      $\lambda = <<sigma2>>/<<tau2>> = <<lam>>$, so $X^\T X + \lambda I = <<A>>$ and

      $$\hat{w} = \frac{1}{<<det(A)>>} <<det(A)*inv(A)>> <<matrix(r)>> = <<matrix(w)>>$$

  - id: ridge-is-always-unique
    type: truefalse
    tags: [exam]
    statement: Ridge regression with $\lambda > 0$ on every weight has a unique solution, even with more features than examples.
    answer: true
    reason: >-
      For $v \ne 0$, $v^\T (X^\T X + \lambda I)\,v = \lVert Xv \rVert^2 + \lambda \lVert v \rVert^2 > 0$, so
      the matrix is invertible whatever the rank of $X$.
    symbols: {a: real, b: real, lambda: positive}
    instance: det(outer([a, b], [a, b]) + lambda*identity(2)) > 0
    hints:
      - Which signs can $v^\T (X^\T X + \lambda I)\,v$ have for $v \ne 0$?

  - id: lasso-gives-sparsity
    type: truefalse
    tags: [exam]
    statement: At a finite $\lambda$, the lasso can set to exactly zero a weight whose least-squares value is not zero.
    answer: true
    reason: >-
      The penalty $\lambda |w|$ keeps its slope $\lambda$ right down to zero, so a weight stays there unless
      the data pull harder than that. For example, $(w - 1)^2 + 2|w|$ is least at $w = 0$.
    symbols: {t: positive}
    claim: all((w - 1)^2 + 2*abs(w) > 1 for w in [t, -t])
    hints:
      - Find the slope of $(w - 1)^2 + \lambda |w|$ just to each side of 0.

  - id: tell-lasso-from-ridge-curve
    type: choice
    tags: [exam, lookalike]
    shuffle: false
    figures:
      shrinkage:
        x: [-3, 3]
        x_label: least-squares weight
        y_label: penalised weight
        curves:
          - {y: x/2, label: curve 1}
          - {y: 'max(x - 1, 0) + min(x + 1, 0)', label: curve 2}
    question: |
      For a model with one feature, the plot shows what two penalties do to the least-squares
      weight. Which is which?

      ![Curve 1 is a straight line of slope one half. Curve 2 is flat at zero in the middle and has slope one outside](figure:shrinkage)
    choices:
      - text: Curve 1 is ridge, and curve 2 is the lasso.
        correct: true
        why: Ridge multiplies the weight by a constant. The lasso moves it a fixed distance towards zero, and stops there.
      - text: Curve 1 is the lasso, and curve 2 is ridge.
        why: Ridge never turns a nonzero weight into zero, as curve 2 does.
      - text: Both are ridge, with different $\lambda$.
        why: Ridge is linear in $y$, so its graph is always a straight line.

  - id: ridge-against-lasso-one-weight
    type: computed
    priority: 3
    tags: [lookalike]
    vars:
      Q: choice(4, 5, 8, 10)
      C: between(3, 16)
      lam: choice(2, 4, 6, 10, 12, 20)
    question: |
      The model $\hat{y} = wx$ is fitted to data with $Q = \sum x_i^2 = <<Q>>$ and $C = \sum x_i y_i = <<C>>$.
    parts:
      - name: ridge
        ask: Which $w$ minimises $\mathrm{RSS} + <<lam>> w^2$?
        answer: C/(Q + lam)
        checks:
          - 2*(Q*answer - C) + 2*lam*answer == 0
      - name: lasso
        ask: Which $w$ minimises $\mathrm{RSS} + <<lam>> |w|$?
        answer: max(C - lam/2, 0)/Q
        checks:
          - all(Q*answer^2 - 2*C*answer + lam*abs(answer) < Q*v^2 - 2*C*v + lam*abs(v) for v in [answer - 10^-6, answer + 10^-6])
        mistakes:
          - answer: (C - lam)/Q
            why: The RSS has the slope $2(Qw - C)$, so only $\lambda/2$ comes off $C$, and the weight stops at zero.
    hints:
      - Up to a constant, $\mathrm{RSS} = Qw^2 - 2Cw$.
      - Ridge gives $C/(Q + \lambda)$. For $C > 0$ the lasso gives $(C - \lambda/2)/Q$, or 0 if that is negative.
      - Here $Q + \lambda = <<Q + lam>>$ and $C - \lambda/2 = <<C - lam/2>>$.
    solution: |
      The RSS has the slope $<<2*Q>>w - <<2*C>>$. Ridge adds $<<2*lam>>w$, so its slope vanishes at
      $w = <<fraction(ridge)>>$.

      A negative $w$ would raise both the RSS and the penalty. For $w > 0$ the lasso adds <<lam>> to the
      slope, <<"which then vanishes at" if lasso > 0 else "which is then positive throughout, so the minimum is at">>
      $w = <<lasso>>$.

  # The Bayesian treatment

  - id: regression-posterior-formulas
    type: cloze
    text: |
      With Gaussian noise of variance $\sigma^2$ and the prior $w \sim \mathcal{N}(0, \tau^2 I)$, the posterior of linear
      regression is $\mathcal{N}(m, V)$, where

      $$\begin{aligned}
      V^{-1} &= {{c1::X^\T X/\sigma^2 + I/\tau^2}} \\
      m &= {{c2::V X^\T y/\sigma^2}}
      \end{aligned}$$
    wrong:
      c1: [$X^\T X/\tau^2 + I/\sigma^2$, $\sigma^2 X^\T X + \tau^2 I$, $\tau^2 X^\T X + \sigma^2 I$]
      c2: [$V X^\T y/\tau^2$, '$V^{-1} X^\T y/\sigma^2$', '$V^{-1} X^\T y/\tau^2$']
    notes: The mean $m$ is the ridge estimate with $\lambda = \sigma^2/\tau^2$.

  - id: regression-predictive-formula
    type: cloze
    priority: 1
    text: |
      In linear regression with the posterior $w \sim \mathcal{N}(m, V)$ and noise $\mathcal{N}(0, \sigma^2)$, a new
      target at input $x$ is Gaussian with mean ${{c1::m^\T x}}$ and variance ${{c2::\sigma^2 + x^\T V x}}$.
    wrong:
      c1: [$m^\T V x$, '$m^\T V^{-1} x$', $m^\T x/\sigma^2$]
      c2: [$x^\T V x$, '$\sigma^2 + x^\T V^{-1} x$', '$x^\T V^{-1} x$']

  - id: bayesian-regression-method
    type: steps
    question: How do you predict with Bayesian linear regression, given the noise variance $\sigma^2$ and the prior $\mathcal{N}(0, \tau^2 I)$?
    steps:
      - Build the design matrix $X$, with a column of ones if there is an intercept.
      - Form the matrix $X^\T X/\sigma^2 + I/\tau^2$.
      - Invert it to get the posterior covariance $V$.
      - Find the posterior mean $m = V X^\T y/\sigma^2$.
      - At a new input $x$, report $\mathcal{N}(m^\T x, \sigma^2 + x^\T V x)$.

  - id: bayesian-slope-posterior-and-predictive
    type: computed
    tags: [exam]
    vars:
      x: choice([1, 2, 3], [1, 1, 2], [1, 2, 2], [1, 3, 3], [2, 2, 4])
      rate: between(2, 3)
      y: '[rate*v + between(-1, 1) for v in x]'
      sigma2: choice(1, 2, 4)
      tau2: choice(1, 2, 4)
      new: between(5, 7)
      Q: dot(x, x)
      C: dot(x, y)
      # The covariance of the targets with the slope integrated out, for a second route.
      K: tau2*outer(x, x) + sigma2*identity(3)
    question: |
      The model is $y = wx + \varepsilon$, with independent Gaussian noise of variance $\sigma^2 = <<sigma2>>$.
      The prior on $w$ is Gaussian with mean 0 and variance $\tau^2 = <<tau2>>$. The data are
      $x = <<x>>$ and $y = <<y>>$.
    parts:
      - name: V
        ask: Find the posterior variance of $w$.
        answer: 1/(Q/sigma2 + 1/tau2)
        checks:
          - answer == tau2 - tau2^2*dot(x, linsolve(K, x))
        mistakes:
          - answer: Q/sigma2 + 1/tau2
            why: That is the inverse of the variance.
      - name: m
        ask: Find the posterior mean of $w$.
        answer: V*C/sigma2
        checks:
          - answer == tau2*dot(x, linsolve(K, y))
        mistakes:
          - answer: C/Q
            why: That is the least-squares slope. The prior pulls it towards 0.
      - name: centre
        ask: Find the predictive mean of a new $y$ at $x = <<new>>$.
        answer: m*new
        checks:
          - answer == dot(tau2*new*x, linsolve(K, y))
      - name: spread
        ask: Find its predictive variance.
        answer: sigma2 + new^2*V
        checks:
          - answer == det(tau2*outer(concat(x, [new]), concat(x, [new])) + sigma2*identity(4))/det(K)
        mistakes:
          - answer: new^2*V
            why: That is the uncertainty of the line alone. A new observation brings its own noise.
          - answer: sigma2
            why: That is the plug-in variance, which treats $w$ as known.
    hints:
      - With one weight, every matrix in the posterior is a single number.
      - $1/V = \sum x_i^2/\sigma^2 + 1/\tau^2$ and $m = V \sum x_i y_i/\sigma^2$. The predictive is $\mathcal{N}(mx, \sigma^2 + x^2 V)$.
      - $\sum x_i^2 = <<Q>>$ and $\sum x_i y_i = <<C>>$.
    solution: |
      With $\sum x_i^2 = <<Q>>$ and $\sum x_i y_i = <<C>>$,

      $$\begin{aligned}
      V &= \left(\frac{<<Q>>}{<<sigma2>>} + \frac{1}{<<tau2>>}\right)^{-1} = <<V>> \\
      m &= <<V>> \cdot \frac{<<C>>}{<<sigma2>>} = <<m>>
      \end{aligned}$$

      At $x = <<new>>$ the predictive mean is $<<new>> m = <<centre>>$, and the variance is
      $<<sigma2>> + <<new^2>> V = <<spread>>$.

  - id: predictive-band-widens
    figures:
      band:
        x: [-5, 5]
        x_label: $x$
        y_label: $y$
        curves:
          - {y: 0.98 + 0.69*x, label: predictive mean}
          - {y: 0.98 + 0.69*x + 2*sqrt(0.25 + 0.049 + 0.098*x^2), label: ± 2 sd}
          - {y: 0.98 + 0.69*x - 2*sqrt(0.25 + 0.049 + 0.098*x^2)}
        points:
          - {x: [-1, -0.5, 0, 0.5, 1], y: [0.1, 1.0, 0.7, 1.6, 1.6], label: data}
    question: |
      In this Bayesian linear regression the noise variance is the same everywhere. Why does the
      predictive band widen away from the data?

      ![A fitted line through five points, in a band that is narrowest among them](figure:band)
    answer: >-
      The variance is $\sigma^2 + x^\T V x$. The second term is the uncertainty about the weights, and a
      small doubt about the slope matters more the further you extrapolate. A plug-in prediction
      leaves it out, and has a band of constant width.

  - id: predictive-variance-vanishes
    type: truefalse
    tags: [exam]
    statement: In Bayesian linear regression, the predictive variance of a new target tends to zero as the training set grows.
    answer: false
    reason: Only the part $x^\T V x$ shrinks. The new target's own noise keeps the variance at $\sigma^2$ or more.
    symbols: {n: positive, sigma: positive, tau: positive}
    claim: limit(sigma^2 + 1/(n/sigma^2 + 1/tau^2), n, oo) == 0
    hints:
      - Write down the predictive variance, and follow each of its terms as the data grow.

  - id: g-prior-term
    type: definition
    term: Zellner's g-prior
    definition: >-
      The distribution $\mathcal{N}(0, g\sigma^2 (X^\T X)^{-1})$ for regression weights, whose covariance
      is a multiple of that of the least-squares estimate.

  - id: derive-g-prior-shrinkage
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {g: positive, sigma: positive, Q: positive, w: real, w_hat: real}
    vars:
      log_posterior: -Q*(w - w_hat)^2/(2*sigma^2) + ln(pdf(Normal(0, var=g*sigma^2/Q), w))
    question: |
      Linear regression has Gaussian noise of known variance $\sigma^2$ and the prior
      $w \sim \mathcal{N}(0, g\sigma^2 (X^\T X)^{-1})$. The posterior mean is a multiple $c\hat{w}$ of the
      least-squares estimate. Give $c$.
    answer: g/(1 + g)
    checks:
      - subs(diff(log_posterior, w), w, answer*w_hat) == 0
    mistakes:
      - answer: 1/(1 + g)
        why: That is the share given to the prior mean, which is zero.
    hints:
      - Add the inverse of the prior covariance to $X^\T X/\sigma^2$, to get $V^{-1}$.
      - Then $m = V X^\T y/\sigma^2$.
    solution: |
      $$V^{-1} = \frac{X^\T X}{\sigma^2} + \frac{X^\T X}{g\sigma^2} = \frac{1 + g}{g} \cdot \frac{X^\T X}{\sigma^2}$$

      $$m = \frac{V X^\T y}{\sigma^2} = \frac{g}{1 + g}\,\hat{w}$$

      Unlike ridge regression, this shrinks every weight by the same factor.

  - id: g-prior-limits
    type: cloze
    text: |
      Under Zellner's prior $\mathcal{N}(0, g\sigma^2 (X^\T X)^{-1})$, the posterior mean of the weights tends to
      {{c1::zero, the prior mean}} as $g \to 0$, and to {{c2::the least-squares estimate}} as $g \to \infty$.
    wrong:
      c1: [the least-squares estimate, half the least-squares estimate, infinity]
      c2: ['zero, the prior mean', half the least-squares estimate, infinity]

  - id: g-prior-posterior-mean
    type: computed
    tags: [exam]
    vars:
      G: choice([[2, 1], [1, 1]], [[3, 1], [1, 2]], [[4, 2], [2, 3]], [[5, -1], [-1, 2]])
      fit: '[between(1, 5), choice(-3, -2, -1, 2, 3, 4)]'
      r: G @ fit
      g: choice(3, 4, 9, 19)
    question: |
      A regression with Gaussian noise of known variance $\sigma^2$ has $X^\T X = <<G>>$ and
      $X^\T y = <<r>>$. The weights have Zellner's prior $\mathcal{N}(0, g\sigma^2 (X^\T X)^{-1})$ with $g = <<g>>$.
    parts:
      - name: w_hat
        ask: Find the least-squares weights.
        answer: inv(G) @ r
        checks:
          - G @ answer == r
      - name: m
        ask: Find the posterior mean.
        answer: g/(1 + g)*w_hat
        checks:
          - (G + inv(g*inv(G))) @ answer == r
        mistakes:
          - answer: w_hat/(1 + g)
            why: A large $g$ is a wide prior, so it must shrink the weights only a little.
          - answer: inv(G + identity(2)/g) @ r
            why: That is ridge regression, whose prior covariance is a multiple of $I$.
    hints:
      - This prior has the same shape as the likelihood, so it only rescales the least-squares fit.
      - $\hat{w} = (X^\T X)^{-1} X^\T y$ and $m = \frac{g}{1 + g} \hat{w}$.
      - $(X^\T X)^{-1} = <<inv(G)>>$, and the factor is $<<g>>/<<g + 1>>$.
    solution: |
      $$\hat{w} = <<inv(G)>> <<matrix(r)>> = <<matrix(w_hat)>>$$

      The prior shrinks both weights by the same factor: $m = \frac{<<g>>}{<<g + 1>>} \hat{w} = <<m>>$.
