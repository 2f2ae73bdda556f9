bank: cardproof-ml
title: Logistic regression and optimisation
deck: 2 Bayesian methods::2.5 Logistic regression
tags: [bayesian, logistic-regression]

functions:
  sigma(a): 1/(1 + exp(-a))
  loss(a, y): ln(1 + exp(a)) - y*a
  # Finite differences check a derivative without using its formula. `gain` is the likelihood at
  # the weight ln(u) over that at 0, which is rational and so quick to work out.
  gain(x, y, u): prod(2*u^(v*label)/(1 + u^v) for v, label in zip(x, y))
  slope_at_zero(x, y): (1 - gain(x, y, 1 + 10^-9))*10^9

cards:
  # The model

  - id: sigmoid-term
    type: definition
    term: sigmoid (logistic) function
    definition: The S-shaped map $a \mapsto 1/(1 + e^{-a})$, which turns any real number into one between 0 and 1.

  - id: log-odds-term
    type: definition
    term: log-odds (logit)
    definition: The quantity $\ln \frac{p}{1 - p}$, which spreads a probability $p$ over the whole real line.

  - id: logistic-model-formula
    type: cloze
    priority: 1
    text: |
      Logistic regression models $\mu = P(y = 1 \mid x)$ as $\mu = {{c1::\frac{1}{1 + e^{-w^\T x} } }}$,
      which makes the {{c2::log-odds}} equal to $w^\T x$.
    wrong:
      c1:
        - $\frac{1}{1 + e^{w^\T x}}$
        - $\frac{1}{1 - e^{-w^\T x}}$
        - $\frac{1}{1 - e^{w^\T x}}$
      c2: [odds, log-probability, log-likelihood]

  - id: sigmoid-symmetry
    type: truefalse
    tags: [exam]
    statement: The sigmoid satisfies $\sigma(-a) = 1 - \sigma(a)$ for every real $a$.
    answer: true
    reason: Both sides equal $1/(1 + e^a)$. Negating the log-odds swaps the two classes.
    symbols: {a: real}
    claim: sigma(-a) == 1 - sigma(a)
    hints:
      - Write both sides as single fractions in $e^a$.

  - id: read-sigmoid-parameters
    type: choice
    tags: [exam]
    figures:
      curve:
        x: [-2, 6]
        y: [0, 1]
        x_label: $x$
        y_label: $P(y = 1 \mid x)$
        curves:
          - y: sigma(4 - 2*x)
        points:
          - {x: [2], y: [0.5]}
    question: |
      The curve is $\sigma(wx + b)$, where $\sigma$ is the sigmoid. What are $w$ and $b$?

      ![An S-shaped curve that falls from 1 to 0 and passes one half at x = 2](figure:curve)
    choices:
      - text: $w = -2$, $b = 4$
        correct: true
        why: The curve falls, so $w < 0$, and it passes $1/2$ at $x = -b/w = 2$.
      - text: $w = 2$, $b = -4$
        why: That passes $1/2$ at the right place, but it rises.
      - text: $w = -2$, $b = -4$
        why: That passes $1/2$ at $x = -2$.
      - text: $w = -2$, $b = 2$
        why: That passes $1/2$ at $x = 1$. The crossing is at $-b/w$, not at $b$.

  - id: logistic-prediction-and-odds
    type: computed
    tags: [exam]
    vars:
      w: choice(0.2, 0.25, 0.4, 0.5, 0.8)
      b: between(-5, -2)
      x: between(3, 14)
      a: w*x + b
    require:
      - 0 < abs(a) <= 3
    question: |
      A logistic regression gives the probability of passing a test after $x$ hours of practice as
      $\sigma(<<w>>x - <<-b>>)$, where $\sigma$ is the sigmoid.
    parts:
      - name: p
        ask: How likely is a pass after <<x>> hours?
        answer: 1/(1 + exp(-a))
        checks:
          - ln(answer/(1 - answer)) == w*x + b
        mistakes:
          - answer: 1/(1 + exp(a))
            why: That is the probability of failing. The exponent is minus the log-odds.
      - name: boundary
        ask: After how many hours are passing and failing equally likely?
        answer: -b/w
        checks:
          - sigma(w*answer + b) == 1/2
      - name: ratio
        ask: By what factor does one more hour multiply the odds of passing?
        answer: exp(w)
        checks:
          - answer*p/(1 - p) == sigma(a + w)/(1 - sigma(a + w))
        mistakes:
          - answer: w
            why: That is what is added to the log-odds.
    hints:
      - The argument of the sigmoid is the log-odds of a pass.
      - $\sigma(a) = 1/(1 + e^{-a})$, which is $1/2$ at $a = 0$. The odds are $e^a$.
      - After <<x>> hours, $a = <<w>> \cdot <<x>> - <<-b>> = <<a>>$.
    solution: |
      The log-odds are $<<w>> \cdot <<x>> - <<-b>> = <<a>>$, so

      $$P(\text{pass}) = \frac{1}{1 + e^{<<-a>>}} \approx <<sig(p, 3)>>$$

      They are zero at $x = <<-b>>/<<w>> = <<boundary>>$. Each hour adds <<w>> to them, which multiplies
      the odds by $e^{<<w>>} \approx <<sig(ratio, 3)>>$.

  - id: logistic-boundary-is-curved
    type: truefalse
    tags: [exam]
    statement: Because the sigmoid is nonlinear, logistic regression on two raw features has a curved decision boundary.
    answer: false
    reason: >-
      $\sigma(w^\T x) = 1/2$ exactly where $w^\T x = 0$, which is a straight line. Any other threshold
      gives a parallel one. A curved boundary needs nonlinear features.
    symbols: {b: real, w1: real, w2: positive, x1: real, x2: real}
    claim: diff(solve(sigmoid(b + w1*x1 + w2*x2) == 1/2, x2)[0], x1, 2) != 0
    hints:
      - Solve $\sigma(w^\T x) = 1/2$.

  - id: lda-or-logistic-regression
    tags: [lookalike]
    question: Two-class LDA and logistic regression both give a posterior of the form $\sigma(w^\T x + b)$. How do they differ?
    answer: |
      In how they find $w$ and $b$.

      - **LDA** maximises the joint likelihood $p(x, y)$ with Gaussian classes, in closed form.
      - **Logistic regression** maximises only $P(y \mid x)$, by iteration, and assumes nothing about
        how $x$ is distributed.

  # The loss

  - id: cross-entropy-term
    type: definition
    term: cross-entropy loss
    definition: >-
      The charge of $-\ln q$ for each example, where $q$ is the probability that the classifier
      gave to the true label.

  - id: logistic-nll-formula
    type: cloze
    priority: 1
    text: |
      With labels $y_i \in \{0, 1\}$ and predictions $\mu_i = P(y_i = 1 \mid x_i)$, the negative
      log-likelihood of logistic regression is

      $$-\sum_i \bigl[ {{c1::y_i \ln \mu_i + (1 - y_i) \ln(1 - \mu_i)}} \bigr]$$
    wrong:
      c1:
        - $\mu_i \ln y_i + (1 - \mu_i) \ln(1 - y_i)$
        - $y_i \ln \mu_i - (1 - y_i) \ln(1 - \mu_i)$
        - $y_i \ln(1 - \mu_i) + (1 - y_i) \ln \mu_i$

  - id: cross-entropy-of-three-predictions
    type: computed
    tags: [exam]
    vars:
      y: shuffled([1, 0, between(0, 1)])
      q: shuffled([between(0.7, 0.9, step=0.1), between(0.6, 0.8, step=0.1), between(0.1, 0.4, step=0.1)])
      mu: '[p if label == 1 else 1 - p for p, label in zip(q, y)]'
    question: |
      For three examples, a classifier predicts $P(y = 1 \mid x) = <<mu>>$. The true labels are
      $<<y>>$. What is the total cross-entropy loss, using natural logarithms?
    answer: -sum(ln(p) for p in q)
    checks:
      - exp(-answer) == prod(pmf(Bernoulli(m), label) for m, label in zip(mu, y))
    mistakes:
      - answer: -sum(label*ln(m) for m, label in zip(mu, y))
        why: An example with $y = 0$ costs something too, namely $-\ln(1 - \mu)$.
      - answer: -sum(ln(m) for m in mu)
        why: Where $y = 0$, the probability of the true label is $1 - \mu$.
    hints:
      - What probability did each true label get?
      - The loss is $-\ln \mu$ where $y = 1$, and $-\ln(1 - \mu)$ where $y = 0$.
      - The true labels got the probabilities <<q>>.
    solution: |
      The true labels got the probabilities <<q>>, so the loss is

      $$-\ln <<q[0]>> - \ln <<q[1]>> - \ln <<q[2]>> \approx <<sig(answer, 3)>>$$

      The misclassified example alone costs about <<sig(-ln(min(q)), 3)>>.

  - id: cross-entropy-against-zero-one
    figures:
      losses:
        x: [-3, 4]
        y: [0, 3.2]
        x_label: log-odds given to the true label
        y_label: loss
        curves:
          - y: ln(1 + exp(-x))
            label: cross-entropy
        lines:
          - {x: [-3, 0, 0, 4], y: [1, 1, 0, 0], label: zero-one}
    question: |
      Why is logistic regression trained on the cross-entropy, and not on the zero-one loss that
      counts its errors?

      ![A smooth falling curve, and a step that drops from 1 to 0 at zero](figure:losses)
    answer: >-
      The zero-one loss is flat on both sides of its jump, so its gradient gives no direction. The
      cross-entropy is smooth and convex in $w$, and minimising it is maximum likelihood.

  # Gradients and curvature

  - id: derive-sigmoid-slope
    type: computed
    tags: [derivation]
    symbols: {a: real, mu: probability}
    question: Let $\mu = 1/(1 + e^{-a})$. Give $d\mu/da$ in terms of $\mu$ alone.
    answer: mu*(1 - mu)
    checks:
      - subs(answer, mu, sigma(a)) == diff(sigma(a), a)
    mistakes:
      - answer: 1 - mu
        why: That is the derivative of $\ln \mu$.
    hints:
      - Apply the chain rule to $(1 + e^{-a})^{-1}$.
      - Note that $1 - \mu = e^{-a}/(1 + e^{-a})$.
    solution: |
      $$\frac{d\mu}{da} = \frac{1}{1 + e^{-a}} \cdot \frac{e^{-a}}{1 + e^{-a}} = \mu(1 - \mu)$$

      The slope is greatest at $a = 0$, where it is $1/4$.

  - id: derive-logistic-gradient-and-hessian
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {w: real, x: real, y: real, mu: probability}
    vars:
      L: -y*ln(sigma(w*x)) - (1 - y)*ln(1 - sigma(w*x))
    question: |
      One example with a single feature $x$ has the loss

      $$L = -y \ln \mu - (1 - y) \ln(1 - \mu)$$

      where $\mu = \sigma(wx)$ and $\sigma$ is the sigmoid. Answer in terms of $\mu$, $x$ and $y$.
    parts:
      - name: gradient
        ask: Find $dL/dw$.
        answer: (mu - y)*x
        checks:
          - subs(answer, mu, sigma(w*x)) == diff(L, w)
        mistakes:
          - answer: (y - mu)*x
            why: That is the derivative of the log-likelihood, which is $-L$.
      - name: curvature
        ask: Find $d^2L/dw^2$.
        answer: mu*(1 - mu)*x^2
        checks:
          - subs(answer, mu, sigma(w*x)) == diff(subs(gradient, mu, sigma(w*x)), w)
        mistakes:
          - answer: mu*(1 - mu)*x
            why: The chain rule brings a second factor $x$.
    hints:
      - Use the chain rule through $\mu$.
      - $d\mu/dw = \mu(1 - \mu)\,x$
    solution: |
      $$\frac{dL}{d\mu} = -\frac{y}{\mu} + \frac{1 - y}{1 - \mu} = \frac{\mu - y}{\mu(1 - \mu)}$$

      Multiplying by $d\mu/dw = \mu(1 - \mu)\,x$ leaves $(\mu - y)\,x$. Only $\mu$ depends on $w$, so
      the next derivative is $\mu(1 - \mu)\,x^2$, which is never negative.

      With several features these become $(\mu - y)\,x$ and $\mu(1 - \mu)\,x x^\T$, summed over the examples.

  - id: hessian-term
    type: definition
    term: Hessian
    definition: The matrix of a function's second partial derivatives, which describes its curvature.

  - id: logistic-gradient-hessian-formulas
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      For logistic regression with design matrix $X$, labels $y$ and predictions $\mu$, the negative
      log-likelihood has the gradient and Hessian

      $$\begin{aligned}
      g &= {{c1::X^\T (\mu - y)}} \\
      H &= {{c2::X^\T \operatorname{diag}(\mu_i (1 - \mu_i))\, X}}
      \end{aligned}$$
    wrong:
      c1: [$X^\T (y - \mu)$, $X (\mu - y)$, $X (y - \mu)$]
      c2:
        - $X^\T \operatorname{diag}(\mu_i)\, X$
        - $X^\T \operatorname{diag}(y_i (1 - \mu_i))\, X$
        - $X \operatorname{diag}(\mu_i (1 - \mu_i))\, X^\T$

  - id: convex-function-term
    type: definition
    term: convex function
    definition: >-
      One whose graph never rises above the straight segment between any two of its points, so
      that every local minimum is a global one.

  - id: negative-curvature-means-convex
    type: truefalse
    tags: [exam]
    statement: A function with $f''(x) < 0$ for every $x$ is convex.
    answer: false
    reason: >-
      It is concave, like $-x^2$. Convexity needs $f'' \ge 0$, or in several dimensions a positive
      semidefinite Hessian.
    symbols: {a: real, b: real}
    claim: -((a + b)/2)^2 <= (-a^2 - b^2)/2
    hints:
      - Sketch such a function, and a segment between two of its points.

  - id: logistic-nll-is-convex
    type: truefalse
    tags: [exam]
    statement: The negative log-likelihood of logistic regression is convex in $w$ for every data set.
    answer: true
    reason: >-
      For any direction $v$, $v^\T H v = \sum_i \mu_i (1 - \mu_i) (x_i^\T v)^2 \ge 0$. So there is no
      local minimum that is not global.
    symbols: {a: real, y: real}
    instance: diff(loss(a, y), a, 2) >= 0
    hints:
      - Write out $v^\T H v$ as a sum over the examples.

  - id: logistic-has-no-closed-form
    type: truefalse
    tags: [exam]
    statement: In general, the maximum-likelihood weights of logistic regression have to be found by iteration.
    answer: true
    reason: >-
      In $X^\T(\mu - y) = 0$ the weights sit inside sigmoids. Unlike the normal equations, this system
      is nonlinear and has no general closed-form solution.
    hints:
      - Set the gradient to zero. How does $w$ enter those equations?

  - id: separable-data-no-finite-mle
    type: truefalse
    tags: [exam]
    figures:
      fits:
        x: [-3, 3]
        x_label: $x$
        y_label: $P(y = 1 \mid x)$
        curves:
          - {y: sigma(x), label: $w = 1$}
          - {y: sigma(3*x), label: $w = 3$}
          - {y: sigma(12*x), label: $w = 12$}
        points:
          - {x: [-2.5, -1.6, -0.7, 0.7, 1.4, 2.4], y: [0, 0, 0, 1, 1, 1], label: data}
    statement: If a hyperplane separates the two classes strictly, no finite weight vector maximises the likelihood of logistic regression.
    answer: true
    reason: >-
      Scaling up a separating $w$ moves every prediction closer to its label, so the likelihood
      rises towards 1 without reaching it. A penalty $\lambda \lVert w \rVert^2$ restores a finite optimum.
    notes: |
      ![Ever steeper sigmoids fit six separable points ever better](figure:fits)
    # One feature, with class 1 at u and class 0 at -v. The log-likelihood rises at every weight.
    symbols: {w: real, u: positive, v: positive}
    instance: diff(ln(sigmoid(w*u)) + ln(sigmoid(w*v)), w) > 0
    hints:
      - Take a separating $w$, and double it. What happens to each example's probability?

  # Optimisation

  - id: gradient-descent-term
    type: definition
    term: gradient descent
    definition: >-
      Minimising a function by repeated steps in the direction in which it falls fastest, using
      first derivatives and a chosen step size.

  - id: newton-method-term
    type: definition
    term: Newton's method (for minimising)
    definition: >-
      Repeatedly jumping to the stationary point of a function's local quadratic approximation, which is
      its lowest point when the Hessian is positive definite.
    notes: Where the Hessian is not positive definite, the step may not exist, or may head for a maximum or a saddle point.

  - id: descent-and-newton-updates
    type: cloze
    priority: 1
    tags: [lookalike]
    text: |
      With gradient $g$, Hessian $H$ and step size $\eta$, gradient descent moves $w$ to
      ${{c1::w - \eta g}}$, and Newton's method moves it to ${{c2::w - H^{-1} g}}$.
    wrong:
      c1: [$w + \eta g$, $w - g/\eta$, $w + g/\eta$]
      c2: ['$w + H^{-1} g$', $w - H g$, $w + H g$]

  - id: logistic-gradient-sign
    type: pitfall
    question: What is one gradient-descent update, with step size $\eta$, for the negative log-likelihood of logistic regression?
    wrong: $w \leftarrow w - \eta X^\T (y - \mu)$
    right: $w \leftarrow w - \eta X^\T (\mu - y)$
    why: >-
      $X^\T (y - \mu)$ is the gradient of the log-likelihood, so subtracting it makes the fit worse.
      As a check, an example with $y = 1$ must pull $w$ towards its $x$.

  - id: logistic-single-example-step
    type: computed
    tags: [exam]
    vars:
      w: '[choice(-1, -0.5, 0.5, 1), choice(-1, -0.5, 0.5, 1)]'
      x: '[between(1, 3), choice(-2, -1, 1, 2)]'
      y: between(0, 1)
      eta: choice(0.1, 0.2, 0.5)
      a: dot(w, x)
    require:
      - 0 < abs(a) <= 2
    question: |
      A logistic regression with no intercept has the weights $w = <<w>>$. Take one gradient-descent
      step, with $\eta = <<eta>>$, on the cross-entropy of the single example $x = <<x>>$, $y = <<y>>$.
    parts:
      - name: mu
        ask: Find $\mu = P(y = 1 \mid x)$ before the step.
        answer: 1/(1 + exp(-a))
        checks:
          - ln(answer/(1 - answer)) == w[0]*x[0] + w[1]*x[1]
      - name: updated
        ask: Find the new weights.
        answer: w - eta*(mu - y)*x
        tolerance: 0.005
        checks:
          - norm((w - answer)/eta - (loss(a + 10^-9, y) - loss(a, y))*10^9*x) < 10^-6
        mistakes:
          - answer: w + eta*(mu - y)*x
            why: That step goes uphill. Subtract the gradient $(\mu - y)\,x$.
    hints:
      - Predict first. The step is proportional to the prediction's error.
      - $\mu = \sigma(w^\T x)$, and $w \leftarrow w - \eta (\mu - y)\,x$.
      - $w^\T x = <<a>>$, so $\mu - y \approx <<round(mu - y, 3)>>$.
    solution: |
      $w^\T x = <<a>>$, so $\mu = 1/(1 + e^{<<-a>>}) \approx <<round(mu, 4)>>$. The gradient is

      $$g = (\mu - <<y>>)\,x \approx <<[round(v, 4) for v in (mu - y)*x]>>$$

      and the step gives

      $$w - <<eta>>\,g \approx <<[round(v, 3) for v in updated]>>$$

  - id: logistic-steps-to-check
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      A student takes one gradient-descent step of size $0.1$ on the cross-entropy of $\mu = \sigma(wx)$, from $w = 0$, for the
      single example $x = -4$, $y = 1$. Which step is the first to go wrong?
    choices:
      - text: The prediction is $\mu = \sigma(0) = 0.5$.
        why: With $w = 0$, the prediction is $1/2$ for any input.
      - text: The error is $\mu - y = -0.5$.
        why: The prediction comes first in the gradient of the loss.
      - text: The gradient is $(-0.5) \times (-4) = 2$.
        why: This is $(\mu - y)\,x$. The sigmoid's slope has already cancelled.
      - text: The new weight is $0 - 0.1 \times 2 = -0.2$.
        why: The weight falls although $y = 1$, because $x$ is negative.
      - text: No step goes wrong.
        correct: true
        why: The new prediction, $\sigma(0.8) \approx 0.69$, is nearer to the label.

  - id: logistic-batch-gradient-step
    type: computed
    tags: [exam]
    vars:
      x: '[between(-3, -1), between(0, 1), between(2, 3), between(4, 5)]'
      y: choice([0, 1, 1, 1], [0, 0, 0, 1], [0, 1, 0, 1], [1, 0, 0, 0], [1, 1, 0, 1], [1, 0, 1, 1])
      eta: choice(0.1, 0.2)
      X: '[[1, v] for v in x]'
      errors: '[1/2 - label for label in y]'
    require:
      - g[1] != 0
    question: |
      The logistic model $\mu = \sigma(w_0 + w_1 x)$ is fitted to the inputs $x = <<x>>$ with the labels
      $y = <<y>>$. The loss is the summed cross-entropy, and the weights start at $(0, 0)$.
    parts:
      - name: g
        ask: Find the gradient with respect to $(w_0, w_1)$.
        answer: transpose(X) @ errors
        checks:
          - all(abs(answer[j] - slope_at_zero(transpose(X)[j], y)) < 10^-6 for j in range(2))
        mistakes:
          - answer: -(transpose(X) @ errors)
            why: That is $X^\T(y - \mu)$, the gradient of the log-likelihood.
          - answer: -(transpose(X) @ y)
            why: Zero weights predict $\mu = 1/2$, not 0.
      - name: updated
        ask: Find the weights after one gradient-descent step with $\eta = <<eta>>$.
        answer: -eta*g
        checks:
          - 2*answer/eta == sum((2*label - 1)*row for row, label in zip(X, y))
        mistakes:
          - answer: eta*g
            why: Descent steps against the gradient.
    hints:
      - What does the model predict when all its weights are zero?
      - $g = \sum_i (\mu_i - y_i) (1, x_i)$, and $w \leftarrow w - \eta g$.
      - Every $\mu_i$ is 0.5, so $\mu - y = <<errors>>$.
    solution: |
      Every $\mu_i$ is $\sigma(0) = 0.5$, so $\mu - y = <<errors>>$. Then

      $$\begin{aligned}
      g_0 &= \textstyle\sum_i (\mu_i - y_i) = <<g[0]>> \\
      g_1 &= \textstyle\sum_i (\mu_i - y_i)\,x_i = <<g[1]>>
      \end{aligned}$$

      The new weights are $-<<eta>>\,g = <<updated>>$.

  - id: smaller-loss-at-every-step-size
    type: truefalse
    tags: [exam]
    statement: On a smooth convex function, a gradient-descent step never raises the value, whatever the step size.
    answer: false
    reason: >-
      A long step overshoots. For $f(w) = w^2$ the update is $w \leftarrow (1 - 2\eta)\,w$, which moves
      away from the minimum once $\eta > 1$.
    symbols: {w: real, eta: positive}
    claim: (w - eta*2*w)^2 <= w^2
    hints:
      - Write out one step on $f(w) = w^2$, with the step size $\eta$ as a symbol.

  - id: newton-uses-gradient-only
    type: truefalse
    tags: [exam]
    statement: Newton's method for minimising a function needs only its first derivatives.
    answer: false
    reason: >-
      The step $-H^{-1} g$ needs the Hessian as well. It usually takes far fewer steps than gradient
      descent, but each one solves a linear system, at a cost of order $D^3$ for $D$ weights.
    hints:
      - Which local model of the function does each step use?

  - id: derive-newton-step
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {d: real, f: real, g: real, H: positive}
    question: |
      At the current weight, a function of one variable has the value $f$, the slope $g$ and the
      second derivative $H > 0$. Which step $d$ minimises its second-order Taylor approximation?
    answer: -g/H
    checks:
      - subs(diff(f + g*d + H*d^2/2, d), d, answer) == 0
    mistakes:
      - answer: -f/g
        why: That is Newton's step towards a zero of the function. A minimum is a zero of its slope.
    hints:
      - The approximation is $f + gd + \frac{1}{2} H d^2$.
      - Set its derivative with respect to $d$ to zero.
    solution: |
      The derivative of $f + gd + \frac{1}{2} H d^2$ is $g + Hd$, which vanishes at $d = -g/H$. With
      several weights this is $d = -H^{-1} g$. If the function is itself quadratic, one step lands
      on its minimum.

  - id: logistic-newton-method
    type: steps
    question: What is one Newton iteration for logistic regression?
    steps:
      - Compute the log-odds $a = Xw$ from the current weights.
      - Turn them into predictions $\mu_i = \sigma(a_i)$.
      - Form $g = X^\T (\mu - y)$ and $H = X^\T \operatorname{diag}(\mu_i (1 - \mu_i))\, X$.
      - Solve $Hd = g$ for $d$.
      - Replace $w$ by $w - d$.

  - id: logistic-newton-step
    type: computed
    tags: [exam]
    vars:
      x: '[between(-3, -1), choice(-1, 1), between(1, 2), between(3, 4)]'
      y: choice([0, 1, 0, 1], [0, 0, 1, 1], [1, 0, 1, 1], [1, 0, 1, 0], [1, 1, 0, 0], [0, 1, 0, 0])
      errors: '[1/2 - label for label in y]'
    require:
      - len(unique(x)) == 4
      - any(e*v > 0 for e, v in zip(errors, x)) and any(e*v < 0 for e, v in zip(errors, x))
      - g != 0
    question: |
      The logistic model $\mu = \sigma(wx)$, with one weight and no intercept, is fitted to the inputs
      $x = <<x>>$ with the labels $y = <<y>>$. The loss is the summed cross-entropy. Start at $w = 0$.
    parts:
      - name: g
        ask: Find the first derivative of the loss.
        answer: dot(errors, x)
        checks:
          - abs(answer - slope_at_zero(x, y)) < 10^-6
        mistakes:
          - answer: -dot(errors, x)
            why: That is the derivative of the log-likelihood. The loss has $\mu_i - y_i$.
      - name: H
        ask: Find its second derivative.
        answer: dot(x, x)/4
        checks:
          - abs(answer - (1 - gain(x, y, 1 + 10^-9)*gain(x, y, 1/(1 + 10^-9)))*10^18) < 10^-6
        mistakes:
          - answer: dot(x, x)
            why: Each $x_i^2$ carries the weight $\mu_i (1 - \mu_i) = 1/4$.
      - name: updated
        ask: Find $w$ after one Newton step.
        answer: -g/H
        checks:
          - answer == linsolve([[dot(x, x)]], [sum(v*(4*label - 2) for v, label in zip(x, y))])[0]
        mistakes:
          - answer: -g*H
            why: Newton's method divides by the curvature.
    hints:
      - At $w = 0$ every prediction is the same.
      - $g = \sum_i (\mu_i - y_i)\,x_i$, $H = \sum_i \mu_i (1 - \mu_i)\,x_i^2$ and $w \leftarrow w - g/H$.
      - $\mu - y = <<errors>>$ and $\sum_i x_i^2 = <<dot(x, x)>>$.
    solution: |
      Every $\mu_i$ is 0.5, so $\mu - y = <<errors>>$ and

      $$\begin{aligned}
      g &= \textstyle\sum_i (\mu_i - y_i)\,x_i = <<g>> \\
      H &= 0.25 \textstyle\sum_i x_i^2 = <<H>>
      \end{aligned}$$

      The step gives $w = 0 - g/H = <<fraction(updated)>>$.

  - id: irls-term
    type: definition
    priority: 3
    term: iteratively reweighted least squares (IRLS)
    definition: >-
      Newton's method for logistic regression, seen as a series of linear regressions in which
      example $i$ counts in proportion to its current $\mu_i (1 - \mu_i)$.
