bank: cardproof-ml
title: Gaussian algebra
deck: 2 Bayesian methods::2.8 Gaussian algebra
tags: [bayesian, gaussian-algebra]

cards:
  # Affine maps and marginals

  - id: gaussian-affine-map-formula
    type: cloze
    priority: 1
    text: |
      If $X \sim \mathcal{N}(\mu, \Sigma)$, then $AX + b$ is Gaussian with mean ${{c1::A\mu + b}}$ and covariance
      ${{c2::A \Sigma A^\T}}$.
    wrong:
      c1: [$A\mu$, $A^\T \mu + b$, $A(\mu + b)$]
      c2: [$A^\T \Sigma A$, $A \Sigma$, $A \Sigma A^\T + b b^\T$]

  - id: gaussian-affine-map-numbers
    type: computed
    tags: [exam]
    vars:
      mu: '[between(1, 4), between(-2, 3)]'
      c: choice(-1, 1, 2)
      Sigma: '[[between(2, 4), c], [c, between(3, 5)]]'
      A: '[[1, between(1, 2)], [between(2, 3), -1]]'
      b: '[between(1, 5), between(-3, 3)]'
    question: |
      $X$ is Gaussian with mean $<<mu>>$ and covariance $<<Sigma>>$. Let

      $$Y = <<A>> X + <<matrix(b)>>$$
    parts:
      - name: centre
        ask: Find the mean of $Y$.
        answer: A @ mu + b
        checks:
          - linsolve(A, answer - b) == mu
      - name: spread
        ask: Find its covariance matrix.
        answer: A @ Sigma @ transpose(A)
        checks:
          # The map must leave every Mahalanobis distance as it was.
          - transpose(A) @ inv(answer) @ A == inv(Sigma)
        mistakes:
          - answer: transpose(A) @ Sigma @ A
            why: The transpose goes on the right.
          - answer: A @ Sigma
            why: A covariance is quadratic in $X$, so $A$ appears twice.
    hints:
      - The shift moves the mean, but leaves the covariance alone.
      - $AX + b \sim \mathcal{N}(A\mu + b, A \Sigma A^\T)$.
      - $A\mu = <<A @ mu>>$ and $A\Sigma = <<A @ Sigma>>$.
    solution: |
      The mean is $A\mu + b = <<A @ mu>> + <<b>> = <<centre>>$. The covariance is $A\Sigma$ times $A^\T$:

      $$<<A @ Sigma>> <<transpose(A)>> = <<spread>>$$

  - id: gaussian-marginal-by-blocks
    type: truefalse
    tags: [exam]
    statement: To marginalise components out of a Gaussian vector, it is enough to delete their entries of $\mu$ and their rows and columns of $\Sigma$.
    answer: true
    reason: >-
      Keeping some components is a linear map $A$ made of rows of the identity. Then $A\mu$ and $A \Sigma A^\T$ just pick
      out the matching blocks.
    symbols: {a: positive, b: positive, c: positive, u: real, v: real, w: real}
    vars:
      keep: [[1, 0, 0], [0, 0, 1]]
    instance: keep @ [[a, u, v], [u, b, w], [v, w, c]] @ transpose(keep) == [[a, v], [v, c]]
    hints:
      - Write the components that stay as $AX$, for a suitable matrix $A$.

  - id: precision-term
    type: definition
    term: precision (of a Gaussian)
    definition: The reciprocal of the variance or, for a vector, the inverse of the covariance matrix.

  - id: marginal-variance-from-precision-entry
    type: truefalse
    priority: 3
    tags: [exam, lookalike]
    statement: If a Gaussian vector has the precision matrix $\Lambda$, then $\Var(X_1) = 1/\Lambda_{11}$.
    answer: false
    reason: >-
      That is the variance of $X_1$ *given* all the other components. The marginal variance is $(\Lambda^{-1})_{11}$, which is
      larger unless $X_1$ is independent of the rest.
    symbols: {c: probability}
    claim: inv([[1, c], [c, 1]])[0][0] == 1
    hints:
      - Invert a general $2 \times 2$ precision matrix.

  # Conditioning

  - id: gaussian-conditional-formulas
    type: cloze
    priority: 1
    text: |
      For jointly Gaussian blocks with means $\mu_i$ and covariances $\Sigma_{ij}$, $X_1$ given $X_2 = x_2$ is Gaussian with

      $$\begin{aligned}
      \mu_{1 \mid 2} &= {{c1::\mu_1 + \Sigma_{12} \Sigma_{22}^{-1} (x_2 - \mu_2)}} \\
      \Sigma_{1 \mid 2} &= {{c2::\Sigma_{11} - \Sigma_{12} \Sigma_{22}^{-1} \Sigma_{21} }}
      \end{aligned}$$
    wrong:
      c1:
        - $\mu_1 - \Sigma_{12} \Sigma_{22}^{-1} (x_2 - \mu_2)$
        - $\mu_1 + \Sigma_{12} \Sigma_{11}^{-1} (x_2 - \mu_2)$
        - $\mu_1 - \Sigma_{12} \Sigma_{11}^{-1} (x_2 - \mu_2)$
      c2:
        - $\Sigma_{11} + \Sigma_{12} \Sigma_{22}^{-1} \Sigma_{21}$
        - $\Sigma_{22} - \Sigma_{21} \Sigma_{11}^{-1} \Sigma_{12}$
        - $\Sigma_{22} + \Sigma_{21} \Sigma_{11}^{-1} \Sigma_{12}$

  - id: derive-bivariate-conditional
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {x: real, y: real, c: real, u: positive, v: positive}
    assume: [c^2 < u*v]
    vars:
      exponent: -dot([x, y], inv([[u, c], [c, v]]) @ [x, y])/2
    question: >-
      $X$ and $Y$ are jointly Gaussian with zero means, variances $u$ and $v$, and covariance $c$, where $c^2 < uv$.
      Derive the distribution of $X$ given $Y = y$.
    parts:
      - name: centre
        ask: Give its mean.
        answer: c*y/v
        checks:
          - subs(diff(exponent, x), x, answer) == 0
        mistakes:
          - answer: c*y/u
            why: Divide by the variance of the variable that was observed.
      - name: spread
        ask: Give its variance.
        answer: u - c^2/v
        checks:
          - answer*diff(exponent, x, 2) == -1
    hints:
      - Treat the joint density as a function of $x$ alone, and complete the square.
      - The exponent is $-(vx^2 - 2cxy + uy^2)/(2(uv - c^2))$.
    solution: |
      The exponent of the joint density is

      $$-\frac{vx^2 - 2cxy + uy^2}{2(uv - c^2)}$$

      Up to terms without $x$, this is

      $$-\frac{(x - cy/v)^2}{2(u - c^2/v)}$$

      which is Gaussian with mean $cy/v$ and variance $u - c^2/v$.

  - id: gaussian-conditioning-method
    type: steps
    question: How do you find the mean of some components of a Gaussian vector, given the others?
    steps:
      - Label the wanted components 1 and the observed ones 2, and split $\mu$ and $\Sigma$ into blocks.
      - Invert the observed block $\Sigma_{22}$.
      - Form the gain $K = \Sigma_{12} \Sigma_{22}^{-1}$.
      - Multiply the surprise $x_2 - \mu_2$ by the gain.
      - Add this correction to $\mu_1$.

  - id: gaussian-condition-on-one-mark
    type: computed
    tags: [exam]
    vars:
      mu: '[between(55, 65, step=5), between(50, 70, step=5)]'
      u: choice(100, 120, 150)
      v: choice(50, 80, 100)
      c: between(30, 70, step=10)
      seen: mu[1] + choice(-16, -12, -8, 8, 12, 16)
      Sigma: '[[u, c], [c, v]]'
    require:
      - c^2 < 0.8*u*v
    question: >-
      A student's exam mark $X_1$ and coursework mark $X_2$ are jointly Gaussian, with mean $<<mu>>$ and covariance
      $<<Sigma>>$. Her coursework mark is <<seen>>.
    parts:
      - name: centre
        ask: Find the conditional mean of her exam mark.
        answer: mu[0] + c/v*(seen - mu[1])
        tolerance: 1 dp
        checks:
          - (inv(Sigma) @ ([answer, seen] - mu))[0] == 0
        mistakes:
          - answer: mu[0] + c/u*(seen - mu[1])
            why: Divide by the variance of the mark that was observed.
          - answer: mu[0] + c/v*seen
            why: The correction uses the distance from the coursework mean, not the mark itself.
      - name: spread
        ask: Find its conditional variance.
        answer: u - c^2/v
        tolerance: 1 dp
        checks:
          - answer == 1/inv(Sigma)[0][0]
        mistakes:
          - answer: u
            why: That is the marginal variance. The coursework mark explains some of it.
          - answer: u - c/v
            why: The covariance appears twice, as $\Sigma_{12}$ and as $\Sigma_{21}$.
    hints:
      - How far is the coursework mark from its mean, and how much of that carries over?
      - With the gain $K = \Sigma_{12}/\Sigma_{22}$, the mean is $\mu_1 + K(x_2 - \mu_2)$ and the variance is $\Sigma_{11} - K\Sigma_{21}$.
      - $K = <<c>>/<<v>>$ and $x_2 - \mu_2 = <<seen - mu[1]>>$.
    solution: |
      The gain is $<<c>>/<<v>> = <<c/v>>$, and the coursework mark is <<abs(seen - mu[1])>> <<"above" if seen > mu[1] else "below">> its mean. So

      $$\begin{aligned}
      \mu_{1 \mid 2} &= <<mu[0]>> + <<c/v>> \cdot <<seen - mu[1]>> = <<centre>> \\
      \Sigma_{1 \mid 2} &= <<u>> - <<c/v>> \cdot <<c>> = <<spread>>
      \end{aligned}$$

  - id: gaussian-conditioning-faulty-step
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      $(X_1, X_2)$ is Gaussian with mean $(1, 2)$ and covariance $\begin{pmatrix} 8 & 2 \\ 2 & 4 \end{pmatrix}$. Which step
      towards the distribution of $X_1$ given $X_2 = 6$ is the first to go wrong?
    choices:
      - text: The gain is $2/4 = 0.5$.
        why: This is the covariance over the observed variable's variance, as it should be.
      - text: The observation is $6 - 2 = 4$ above its mean.
        why: The mean of $X_2$ is indeed 2.
      - text: The conditional mean is $1 + 0.5 \cdot 4 = 3$.
        why: This rightly adds the gain times the surprise to $\mu_1$.
      - text: The conditional variance is $8 + 0.5 \cdot 2 = 9$.
        correct: true
        why: The explained part is subtracted, which gives $8 - 1 = 7$.
      - text: No step goes wrong.

  - id: conditional-variance-depends-on-value
    type: truefalse
    tags: [exam]
    statement: For jointly Gaussian $X_1$ and $X_2$, the further the observed $x_2$ is from its mean, the larger the conditional variance of $X_1$.
    answer: false
    reason: The value $x_2$ moves only the conditional mean. It does not appear in $\Sigma_{11} - \Sigma_{12}^2/\Sigma_{22}$.
    symbols: {x: real, y: real, c: probability}
    claim: diff(diff(dot([x, y], inv([[1, c], [c, 1]]) @ [x, y]), x, 2), y) != 0
    hints:
      - Write down the conditional mean and the conditional variance, and look for $x_2$.

  - id: conditioning-never-widens-a-gaussian
    type: truefalse
    tags: [exam]
    statement: For jointly Gaussian $X_1$ and $X_2$ with a negative covariance, observing $X_2$ lowers the variance of $X_1$.
    answer: true
    reason: >-
      It falls by $\Sigma_{12}^2/\Sigma_{22}$, whatever the sign of the covariance. The sign decides only which way the
      mean moves.
    symbols: {u: positive, v: positive, c: positive}
    claim: det([[u, -c], [-c, v]])/v < u
    hints:
      - How does $\Sigma_{12}$ enter the conditional variance?

  - id: gaussian-condition-on-two-gauges
    type: computed
    priority: 3
    tags: [exam]
    vars:
      cross: '[between(1, 3), between(1, 2)]'
      block: choice([[2, 1], [1, 3]], [[3, 1], [1, 2]], [[3, 2], [2, 3]], [[3, 1], [1, 3]])
      u: between(5, 8)
      seen: '[between(1, 4), choice(-2, -1, 1, 2, 3)]'
      Sigma: '[concat([u], cross), concat([cross[0]], block[0]), concat([cross[1]], block[1])]'
      gain: linsolve(block, cross)
    require:
      - spread >= 1
      - centre != 0
    question: |
      At three gauges, a river's height above normal is jointly Gaussian, with zero means and covariance

      $$\Sigma = <<Sigma>>$$

      The first gauge is broken. The others read $X_2 = <<seen[0]>>$ and $X_3 = <<seen[1]>>$.
    parts:
      - name: centre
        ask: Find the conditional mean of $X_1$.
        answer: dot(gain, seen)
        checks:
          - (inv(Sigma) @ concat([answer], seen))[0] == 0
        mistakes:
          - answer: sum(cross[i]*seen[i]/block[i][i] for i in range(2))
            why: The two readings are correlated, so their corrections cannot just be added. Invert their whole block.
      - name: spread
        ask: Find its conditional variance.
        answer: u - dot(gain, cross)
        checks:
          - answer == det(Sigma)/det(block)
    hints:
      - Split $\Sigma$ into the wanted block $w$ and the observed block $o$.
      - With $K = \Sigma_{wo} \Sigma_{oo}^{-1}$, the mean is $K x_o$ and the variance is $\Sigma_{ww} - K \Sigma_{ow}$.
      - $\Sigma_{wo} = <<cross>>$ and $\Sigma_{oo}^{-1} = \frac{1}{<<det(block)>>} <<det(block)*inv(block)>>$.
    solution: |
      The gain is the row of covariances with $X_1$, times the inverse of the observed block:

      $$<<cross>> \frac{1}{<<det(block)>>} <<det(block)*inv(block)>> = <<gain>>$$

      The mean is $<<gain>> \cdot <<seen>> = <<centre>>$, and the variance is
      $<<u>> - <<gain>> \cdot <<cross>> = <<spread>>$.

  # An unknown mean, and fusing sensors

  - id: derive-gaussian-mean-posterior
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {mu: real, mu_0: real, m: real, tau: positive, sigma: positive, n: natural}
    vars:
      # The sample mean is sufficient, and has the variance sigma^2/n.
      log_posterior: ln(pdf(Normal(mu, var=sigma^2/n), m)) + ln(pdf(Normal(mu_0, sd=tau), mu))
    question: >-
      You take $n$ independent readings from $\mathcal{N}(\mu, \sigma^2)$, with $\sigma$ known, and their average is $m$. The prior
      is $\mu \sim \mathcal{N}(\mu_0, \tau^2)$.
    parts:
      - name: precision
        ask: Derive the posterior precision of $\mu$.
        answer: 1/tau^2 + n/sigma^2
        checks:
          - answer == -diff(log_posterior, mu, 2)
        mistakes:
          - answer: 1/tau^2 + 1/sigma^2
            why: Each of the $n$ readings adds $1/\sigma^2$.
      - name: centre
        ask: Derive its posterior mean.
        answer: (mu_0/tau^2 + n*m/sigma^2)/(1/tau^2 + n/sigma^2)
        checks:
          - subs(diff(log_posterior, mu), mu, answer) == 0
    hints:
      - Add the log prior and the log-likelihood, and collect the terms in $\mu^2$ and in $\mu$.
      - A Gaussian with precision $P$ and mean $c$ has the log kernel $-P\mu^2/2 + Pc\mu$.
    solution: |
      Up to a constant, the log posterior is

      $$-\frac{\mu^2}{2} \left(\frac{1}{\tau^2} + \frac{n}{\sigma^2}\right) + \mu \left(\frac{\mu_0}{\tau^2} + \frac{nm}{\sigma^2}\right)$$

      This is the log kernel of a Gaussian. The first bracket is its precision, and the second is its precision
      times its mean.

  - id: gaussian-mean-update-formulas
    type: cloze
    priority: 1
    text: |
      With the prior $\mu \sim \mathcal{N}(\mu_0, \tau_0^2)$ and $n$ independent readings from $\mathcal{N}(\mu, \sigma^2)$ that average $\bar{x}$, with
      $\sigma$ known, the posterior is $\mathcal{N}(\mu_n, \tau_n^2)$, where

      $$\begin{aligned}
      1/\tau_n^2 &= {{c1::1/\tau_0^2 + n/\sigma^2}} \\
      \mu_n &= {{c2::\tau_n^2\,(\mu_0/\tau_0^2 + n\bar{x}/\sigma^2)}}
      \end{aligned}$$
    wrong:
      c1: [$1/\tau_0^2 + 1/(n\sigma^2)$, $n/\tau_0^2 + 1/\sigma^2$, $\tau_0^2 + \sigma^2/n$]
      c2:
        - $\tau_n^2\,(\mu_0/\tau_0^2 + \bar{x}/\sigma^2)$
        - $(\mu_0/\tau_0^2 + n\bar{x}/\sigma^2)/\tau_n^2$
        - $(\mu_0/\tau_0^2 + \bar{x}/\sigma^2)/\tau_n^2$
    notes: Precisions add, and the mean is a precision-weighted average.

  - id: worked-gaussian-mean-last-step
    type: computed
    tags: [worked-example]
    vars: &worked-gaussian-mean
      mu0: between(10, 20, step=2)
      tau2: choice(2, 4, 5, 10)
      sigma2: choice(4, 8, 10, 20)
      n: between(2, 8)
      xbar: mu0 + choice(-1, 1)*between(3, 7)
      p0: 1/tau2
      p1: n/sigma2
      p: p0 + p1
      centre: (p0*mu0 + p1*xbar)/p
    question: |
      **Worked example, 1 of 3.**
      A pond's temperature $\mu$ has a Gaussian prior with mean <<mu0>> and variance <<tau2>>. Then <<n>> independent readings
      from $\mathcal{N}(\mu, <<sigma2>>)$ average <<xbar>>.

      To find the posterior mean:

      1. The prior has the precision $1/<<tau2>> = <<p0>>$, and the readings together have $<<n>>/<<sigma2>> = <<p1>>$.
      2. The posterior precision is their sum, $<<p>>$.
    parts:
      - name: estimate
        ask: Find the posterior mean.
        answer: centre
        checks:
          - answer == mu0 + tau2/(tau2 + sigma2/n)*(xbar - mu0)
        mistakes:
          - answer: (mu0 + xbar)/2
            why: The prior and the data count in proportion to their precisions.
    hints:
      - The result lies between <<mu0>> and <<xbar>>, nearer to the more precise of the two.
      - Average the prior mean and the sample mean, with their precisions as the weights.
      - Divide $<<p0>> \times <<mu0>> + <<p1>> \times <<xbar>>$ by $<<p>>$.
    solution: &worked-gaussian-mean-solution |
      1. The prior has the precision $1/<<tau2>> = <<p0>>$, and the readings together have $<<n>>/<<sigma2>> = <<p1>>$.
      2. The posterior precision is their sum, $<<p>>$.
      3. Weighted by precision, the mean is $(<<p0>> \times <<mu0>> + <<p1>> \times <<xbar>>)/<<p>> <<equals(centre, 4)>>$.

  - id: worked-gaussian-mean-two-steps
    type: computed
    tags: [worked-example]
    vars: *worked-gaussian-mean
    question: |
      **Worked example, 2 of 3.**
      A pond's temperature $\mu$ has a Gaussian prior with mean <<mu0>> and variance <<tau2>>. Then <<n>> independent readings
      from $\mathcal{N}(\mu, <<sigma2>>)$ average <<xbar>>.

      To find the posterior mean:

      1. The prior has the precision $1/<<tau2>> = <<p0>>$, and the readings together have $<<n>>/<<sigma2>> = <<p1>>$.
    parts:
      - name: precision
        ask: Find the posterior precision.
        answer: p
        checks:
          - 1/answer == tau2 - tau2^2/(tau2 + sigma2/n)
        mistakes:
          - answer: 1/p
            why: That is the posterior variance. The precision is its reciprocal.
      - name: estimate
        ask: Find the posterior mean.
        answer: centre
        checks:
          - answer == mu0 + tau2/(tau2 + sigma2/n)*(xbar - mu0)
        mistakes:
          - answer: (mu0 + xbar)/2
            why: The prior and the data count in proportion to their precisions.
    hints:
      - The precisions of the prior and the data add.
      - Average the prior mean and the sample mean, with their precisions as the weights.
      - Divide $<<p0>> \times <<mu0>> + <<p1>> \times <<xbar>>$ by $<<p0>> + <<p1>>$.
    solution: *worked-gaussian-mean-solution

  - id: worked-gaussian-mean-unaided
    type: computed
    tags: [worked-example]
    vars: *worked-gaussian-mean
    question: |
      **Worked example, 3 of 3.**
      A pond's temperature $\mu$ has a Gaussian prior with mean <<mu0>> and variance <<tau2>>. Then <<n>> independent readings
      from $\mathcal{N}(\mu, <<sigma2>>)$ average <<xbar>>.
    parts:
      - name: estimate
        ask: Find the posterior mean.
        answer: centre
        checks:
          - answer == mu0 + tau2/(tau2 + sigma2/n)*(xbar - mu0)
        mistakes:
          - answer: (mu0 + xbar)/2
            why: The prior and the data count in proportion to their precisions.
    hints:
      - 'Work with precisions: $1/\tau_0^2$ for the prior, and $n/\sigma^2$ for the readings.'
      - The precisions of the prior and the data add.
      - Average the prior mean and the sample mean, with their precisions as the weights.
      - Divide $<<p0>> \times <<mu0>> + <<p1>> \times <<xbar>>$ by $<<p>>$.
    solution: *worked-gaussian-mean-solution

  - id: gaussian-unknown-mean-exam
    type: computed
    tags: [exam]
    vars:
      mu0: between(20, 40, step=5)
      tau: choice(2, 3, 4)
      sigma: choice(2, 3, 4)
      data: '[mu0 + between(0, 7) for _ in range(4)]'
      xbar: mean(data)
    require:
      - xbar >= mu0 + 2
    question: >-
      A scale gives independent Gaussian readings, centred on the true mass $\mu$ with standard deviation <<sigma>> g. A
      letter is weighed four times, at <<data>> g. The prior on $\mu$ is Gaussian, with mean <<mu0>> g and standard deviation <<tau>> g.
    parts:
      - name: mle
        ask: Find the MLE of $\mu$.
        answer: sum(data)/4
        unit: g
        tolerance: 2 dp
        checks:
          - sum(x - answer for x in data) == 0
      - name: spread
        ask: Find the posterior variance of $\mu$.
        answer: 1/(1/tau^2 + 4/sigma^2)
        unit: g²
        checks:
          # Conditioning the joint Gaussian of the mass and the average reading.
          - answer == tau^2 - tau^4/(tau^2 + sigma^2/len(data))
        mistakes:
          - answer: 1/(1/tau + 4/sigma)
            why: A precision is one over the variance, so square the standard deviations.
          - answer: 1/(1/tau^2 + 1/sigma^2)
            why: Each of the four readings adds its precision.
      - name: map
        ask: Find the MAP estimate, which is also the posterior mean.
        answer: spread*(mu0/tau^2 + 4*xbar/sigma^2)
        unit: g
        tolerance: 2 dp
        checks:
          - sum(x - answer for x in data)/sigma^2 == (answer - mu0)/tau^2
      - name: predictive
        ask: Find the predictive variance of a fifth reading.
        answer: spread + sigma^2
        unit: g²
        checks:
          - answer == 1/inv([[tau^2 + sigma^2*(i == j) for i in range(5)] for j in range(5)])[4][4]
        mistakes:
          - answer: sigma^2
            why: That is the plug-in variance, which treats $\mu$ as known.
    hints:
      - Work with precisions, which add.
      - $1/\tau_n^2 = 1/\tau_0^2 + n/\sigma^2$ and $\mu_n = \tau_n^2 (\mu_0/\tau_0^2 + n\bar{x}/\sigma^2)$. A new reading adds its own noise to $\tau_n^2$.
      - $\tau_0^2 = <<tau^2>>$, $\sigma^2 = <<sigma^2>>$ and $n\bar{x} = <<sum(data)>>$.
    solution: |
      The MLE is $\bar{x} = <<sum(data)>>/4 = <<mle>>$. With the prior,

      $$\begin{aligned}
      \tau_n^2 &= \left(\frac{1}{<<tau^2>>} + \frac{4}{<<sigma^2>>}\right)^{-1} = <<spread>> \\
      \mu_n &= \tau_n^2 \left(\frac{<<mu0>>}{<<tau^2>>} + \frac{<<sum(data)>>}{<<sigma^2>>}\right) <<equals(map, 4)>>
      \end{aligned}$$

      A new reading has the variance $\tau_n^2 + <<sigma^2>> <<equals(predictive)>>$.

  - id: sensor-fusion-term
    type: definition
    term: sensor fusion
    definition: >-
      Combining measurements of one quantity from several instruments into a single posterior, in which each
      counts according to its reliability.

  - id: fused-sensors-picture
    figures:
      fusion:
        x: [4, 19]
        x_label: distance (m)
        y_label: density
        curves:
          - {y: 'pdf(Normal(10, var=4), x)', label: sensor A}
          - {y: 'pdf(Normal(15, var=1), x)', label: sensor B}
          - {y: 'pdf(Normal(14, var=0.8), x)', label: fused}
    question: |
      Sensors A and B read 10 m and 15 m. Their errors are independent and Gaussian, with standard deviations
      of 2 m and 1 m, and the prior is flat. Why is the fused posterior centred on 14 m, and not halfway between?

      ![A wide bell at 10, a narrow one at 15, and a slightly narrower one at 14](figure:fusion)
    answer: >-
      Readings are weighted by their precisions. B has half the standard deviation of A, and so four
      times its weight: $(10 + 4 \cdot 15)/5 = 14$.

  - id: fuse-two-sensors
    type: computed
    tags: [exam]
    vars:
      s1: between(1, 3)
      s2: s1 + between(1, 3)
      y1: between(40, 90)
      y2: y1 + choice(-5, -4, -3, 3, 4, 5)
    question: >-
      A laser puts a wall <<y1>> cm away, and a sonar puts it <<y2>> cm away. Their errors are independent and
      Gaussian, with zero mean and standard deviations of <<s1>> cm and <<s2>> cm. The prior on the distance is flat.
    parts:
      - name: centre
        ask: Find the posterior mean.
        answer: (y1/s1^2 + y2/s2^2)/(1/s1^2 + 1/s2^2)
        unit: cm
        tolerance: 2 dp
        checks:
          - pdf(Normal(answer - 1, sd=s1), y1)*pdf(Normal(answer - 1, sd=s2), y2) == pdf(Normal(answer + 1, sd=s1), y1)*pdf(Normal(answer + 1, sd=s2), y2)
        mistakes:
          - answer: (y1 + y2)/2
            why: The more precise sensor deserves more weight.
          - answer: (y1/s1 + y2/s2)/(1/s1 + 1/s2)
            why: The weights are one over the variances, not over the standard deviations.
      - name: spread
        ask: Find the posterior standard deviation.
        answer: sqrt(1/(1/s1^2 + 1/s2^2))
        unit: cm
        tolerance: 2 dp
        checks:
          - answer == s1*s2/norm([s1, s2])
        mistakes:
          - answer: sqrt(s1^2 + s2^2)
            why: Variances add for a sum of errors. For two views of one quantity, precisions add.
    hints:
      - Turn each standard deviation into a precision.
      - The precisions $1/\sigma_i^2$ add, and they are the weights of the readings.
      - The precisions are $<<fraction(1/s1^2)>>$ and $<<fraction(1/s2^2)>>$.
    solution: |
      The precisions add up to $<<fraction(1/s1^2)>> + <<fraction(1/s2^2)>> = <<fraction(1/s1^2 + 1/s2^2)>>$, of which the laser has the share
      $<<fraction(s2^2/(s1^2 + s2^2))>>$. The mean is

      $$<<fraction(s2^2/(s1^2 + s2^2))>> \cdot <<y1>> + <<fraction(s1^2/(s1^2 + s2^2))>> \cdot <<y2>> <<equals(centre, 4)>>$$

      and the standard deviation is $\sqrt{<<fraction(1/(1/s1^2 + 1/s2^2))>>} <<equals(spread)>>$, less than either sensor's.

  - id: noisy-sensor-spoils-fusion
    type: truefalse
    tags: [exam]
    statement: >-
      Fusing a precise sensor with a much noisier one gives a larger posterior variance than using the precise one alone.
      (Both have independent zero-mean Gaussian errors of known variance.)
    answer: false
    reason: Precisions add, so any such sensor lowers the variance. A noisy one just gets little weight.
    symbols: {u: positive, v: positive}
    claim: 1/(1/u + 1/v) > u
    hints:
      - Write the posterior precision in terms of the two sensors' variances.

  # Interpolation

  - id: interpolation-term
    type: definition
    term: interpolation
    definition: Estimating a function between the inputs where it was observed, by a curve that passes exactly through the observed values.

  - id: smoothness-prior-term
    type: definition
    term: smoothness prior
    definition: >-
      A belief about a function's values on a grid that favours each being close to the average of its
      neighbours, for example by a Gaussian on the second differences.

  - id: interpolation-variance-at-observations
    type: truefalse
    tags: [exam]
    statement: When a Gaussian prior on a function's values is conditioned on noise-free observations, the posterior variance at the observed inputs is zero.
    answer: true
    reason: >-
      Those values are known exactly. In the conditioning formula, an observed block is left with
      $\Sigma_{22} - \Sigma_{22} \Sigma_{22}^{-1} \Sigma_{22} = 0$. Under a smoothness prior, the variance grows as you move away from them.
    # Two function values, of which the second is observed with a noise variance s that tends to 0.
    symbols: {u: positive, v: positive, c: real}
    assume: [c^2 < u*v]
    instance: limit(inv(inv([[u, c], [c, v]]) + diag([0, 1/s]))[1][1], s, 0, "+") == 0
    hints:
      - In the formula for the conditional covariance, let both blocks be the observed values.

  - id: second-differences-give-straight-segments
    type: truefalse
    tags: [exam]
    vars:
      # The values on the grid 0, ..., 8 that have the least squared second differences.
      free: [1, 2, 3, 5, 6, 7]
      D: '[[(j == i) - 2*(j == i + 1) + (j == i + 2) for j in free] for i in range(7)]'
      inner: linsolve(transpose(D) @ D, -transpose(D) @ [0, 0, 4, -8, 4, 0, 0])
      curve: concat([0], inner[:3], [4], inner[3:], [0])
    figures:
      fits:
        x_label: grid point
        y_label: value
        y: [0, 6]
        lines:
          - {x: range(9), y: curve, label: second differences}
          - {x: [0, 4, 8], y: [0, 4, 0], label: first differences}
        points:
          - {x: [0, 4, 8], y: [0, 4, 0], label: observed}
    statement: Under a Gaussian prior that penalises squared second differences, the posterior mean joins noise-free observations by straight segments.
    answer: false
    reason: >-
      A corner is one large second difference, and it is cheaper to spread the bend out, which gives cubic
      pieces. Straight segments come from penalising *first* differences.
    notes: |
      ![A rounded arch and a triangle, both through the same three points](figure:fits)
    claim: curve[2] == (curve[0] + curve[4])/2
    hints:
      - 'Which has the smaller sum of squares: one second difference of 3, or three of 1?'

  - id: fill-a-gap-smoothly
    type: computed
    priority: 3
    tags: [lookalike]
    vars:
      f1: between(5, 10)
      f2: f1 + between(3, 7)
      f4: f2 + between(-1, 3)
      f5: f4 - between(2, 6)
    question: >-
      Five hourly temperatures are <<f1>>, <<f2>>, $z$, <<f4>> and <<f5>> °C. The third was lost, and the others are exact. Find
      the most probable $z$ under each smoothness prior.
    parts:
      - name: first
        ask: The prior penalises the sum of the squared first differences, $f_{j + 1} - f_j$.
        answer: (f2 + f4)/2
        unit: °C
        checks:
          - len(unique([(z - f2)^2 + (f4 - z)^2 for z in [answer - 1, answer + 1]])) == 1
      - name: second
        ask: It penalises the sum of the squared second differences, $f_{j - 1} - 2f_j + f_{j + 1}$.
        answer: (4*(f2 + f4) - f1 - f5)/6
        unit: °C
        checks:
          - len(unique([(f1 - 2*f2 + z)^2 + (f2 - 2*z + f4)^2 + (z - 2*f4 + f5)^2 for z in [answer - 1, answer + 1]])) == 1
        mistakes:
          - answer: (f2 + f4)/2
            why: That makes the middle difference zero, but $z$ is in three second differences.
    hints:
      - Write down every difference that involves $z$, and minimise the sum of their squares.
      - For second differences, a zero slope means $f_1 - 4f_2 + 6z - 4f_4 + f_5 = 0$.
      - $f_2 + f_4 = <<f2 + f4>>$ and $f_1 + f_5 = <<f1 + f5>>$.
    solution: |
      The first penalty, $(z - <<f2>>)^2 + (<<f4>> - z)^2$, is least at the midpoint, <<first>>.

      The second differences are $z - <<2*f2 - f1>>$, $<<f2 + f4>> - 2z$ and $z - <<2*f4 - f5>>$. The sum of their squares has
      the slope $2(6z - <<6*second>>)$, so $z = <<6*second>>/6 <<equals(second)>>$. This prior carries the rise and the fall on into the gap.
