bank: cardproof-ml
title: Regularisation
deck: 3 Learning basics::3.4 Regularisation
tags: [learning, regularisation]

cards:
  - id: regulariser-term
    type: definition
    term: regulariser
    definition: Any term $\Omega(w)$ added to the training objective to express a preference for some solutions over others, whatever the data.

  - id: regularisation-targets-training-error
    type: truefalse
    priority: 1
    tags: [exam]
    statement: The purpose of regularisation is to lower the training error.
    answer: false
    reason: It aims at the generalisation error, and usually accepts a higher training error to get there.
    hints:
      - Compare the weights that minimise the training error alone with those that minimise it plus a penalty.

  - id: weight-decay-term
    type: definition
    term: weight decay
    definition: The name, taken from its shrinking effect at each gradient step, for adding $\lambda w^\T w$ to any model's training loss.
    notes: It is also called $L_2$ regularisation.

  - id: weight-decay-objective
    type: cloze
    priority: 1
    text: |
      Linear regression with weight decay of strength $\lambda \ge 0$ minimises
      $$J(w) = {{c1::\mathrm{MSE}_{\text{train}} + \lambda w^\T w}}$$
    wrong:
      c1:
        - $\mathrm{MSE}_{\text{train}} - \lambda w^\T w$
        - $\mathrm{MSE}_{\text{test}} + \lambda w^\T w$
        - $\mathrm{MSE}_{\text{test}} - \lambda w^\T w$
    notes: Ridge regression is usually written with the RSS in place of the MSE. On $m$ examples, its $\lambda$ is then $m$ times this one.

  - id: weight-decay-compare-models
    type: computed
    tags: [exam]
    vars:
      wa: [between(3, 6), -between(2, 5)]
      wb: [between(1, 2), -between(1, 2)]
      mse_a: between(0.2, 1, step=0.2)
      mse_b: mse_a + between(1, 3, step=0.5)
      lambda: choice(0.02, 0.05, 0.1, 0.2)
      size_a: dot(wa, wa)
      size_b: dot(wb, wb)
    require:
      - cost_a != cost_b
    question: |
      Two weight vectors are compared by $J = \mathrm{MSE} + \lambda w^\T w$ with $\lambda = <<lambda>>$.

      | | $w_1$ | $w_2$ | training MSE |
      | --- | --- | --- | --- |
      | A | <<wa[0]>> | <<wa[1]>> | <<mse_a>> |
      | B | <<wb[0]>> | <<wb[1]>> | <<mse_b>> |
    parts:
      - name: cost_a
        ask: Find $J$ for A.
        answer: mse_a + lambda*size_a
        checks:
          - (answer - mse_a)/lambda == wa[0]^2 + wa[1]^2
        mistakes:
          - answer: mse_a + lambda*(abs(wa[0]) + abs(wa[1]))
            why: That is the L1 penalty. Weight decay squares the weights.
      - name: cost_b
        ask: Find $J$ for B.
        answer: mse_b + lambda*size_b
        checks:
          - (answer - mse_b)/lambda == wb[0]^2 + wb[1]^2
      - name: tie
        ask: At which $\lambda$ would the two tie?
        answer: (mse_b - mse_a)/(size_a - size_b)
        checks:
          - mse_a + answer*dot(wa, wa) == mse_b + answer*dot(wb, wb)
    hints:
      - A fits better, but B has the smaller weights.
      - $w^\T w = w_1^2 + w_2^2$. For the tie, equate the two objectives and solve for $\lambda$.
      - $w^\T w$ is <<size_a>> for A and <<size_b>> for B.
    solution: |
      $$\begin{aligned} J_A &= <<substituted(cost_a)>> = <<cost_a>> \\ J_B &= <<substituted(cost_b)>> = <<cost_b>> \end{aligned}$$
      So <<"A" if cost_a < cost_b else "B">> is preferred. They tie at
      $$\lambda = <<substituted(tie)>> <<equals(tie)>>$$
      and any stronger decay favours the smaller weights of B.

  - id: weight-decay-three-strengths
    type: cloze
    text: |
      A very flexible model is trained with weight decay $\lambda$. At $\lambda = 0$ it tends to
      {{c1::overfit}}. A small, well-chosen $\lambda$ gives {{c2::a smoother fit that generalises better}}.
      A huge $\lambda$ drives the weights {{c3::towards zero, so that it underfits}}.
    wrong:
      c2:
        - a closer fit that has less training error
        - a rougher fit that passes through every point
        - a flat fit that ignores the inputs
      c3:
        - towards zero, so that it overfits
        - towards infinity, so that it overfits
        - towards infinity, so that it underfits

  - id: weight-decay-read-the-fits
    type: choice
    tags: [exam]
    shuffle: false
    vars:
      xs: [-0.9, -0.7, -0.5, -0.3, -0.1, 0.1, 0.3, 0.5, 0.7, 0.9]
      ys: [4.2, 2.0, 1.6, 0.1, 0.6, 0.0, 1.6, 2.0, 4.6, 6.2]
      X: matrix([[v^k for k in range(10)] for v in xs])
      penalised: matrix([[1 if i == j and i > 0 else 0 for j in range(10)] for i in range(10)])
      fits: >-
        [linsolve(transpose(X) @ X + 10*strength*penalised, transpose(X) @ ys) for strength in [0.002, 100, 0]]
    figures:
      curves:
        x: [-0.96, 0.96]
        y: [-2, 10]
        x_label: $x$
        y_label: $y$
        ticks: false
        curves:
          - y: fits[0][0] + sum(fits[0][k]*x^k for k in range(1, 10))
            label: fit 1
          - y: fits[1][0] + sum(fits[1][k]*x^k for k in range(1, 10))
            label: fit 2
          - y: fits[2][0] + sum(fits[2][k]*x^k for k in range(1, 10))
            label: fit 3
        points:
          - {x: xs, y: ys, label: training data}
    question: |
      A polynomial of degree 9 is fitted with three strengths $\lambda$ of weight decay. The
      intercept is not penalised. Which fit has the largest $\lambda$?

      ![Fit 1 is a smooth bowl, fit 2 is almost flat, and fit 3 winds through every point](figure:curves)
    choices:
      - text: Fit 1
        why: A moderate $\lambda$ removes the wiggles and keeps the trend.
      - text: Fit 2
        correct: true
        why: The weights are pushed almost to zero, which leaves only the intercept.
      - text: Fit 3
        why: It passes through every point, as the fit with $\lambda = 0$ does.

  - id: excessive-decay-underfits
    type: truefalse
    tags: [exam]
    statement: Weight decay can make even a polynomial of degree 9 underfit quadratic data.
    answer: true
    reason: With a large enough $\lambda$ the penalty outweighs the fit, the weights go almost to zero, and the curve is flat.
    vars:
      xs: '[k/5 for k in range(-5, 6)]'
      X: '[[x^j for j in range(10)] for x in xs]'
      # The intercept goes unpenalised.
      w: linsolve(transpose(X) @ X + 1000*diag([min(j, 1) for j in range(10)]), transpose(X) @ xs^2)
    # The fit explains under 5% of the targets' variance.
    claim: mean((X @ w - xs^2)^2) > 0.95*variance(xs^2)
    hints:
      - Follow the weights as $\lambda$ runs from 0 to infinity.

  - id: weight-decay-one-weight-formula
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {w: real, m: natural, Q: positive, C: real, D: nonnegative, lambda: positive}
    question: |
      The model $\hat{y} = wx$ is fitted to $m$ points by minimising
      $J = \frac{1}{m} \sum_i (w x_i - y_i)^2 + \lambda w^2$. Give the best $w$ in terms of
      $Q = \sum x_i^2$, $C = \sum x_i y_i$, $m$ and $\lambda$.
    answer: C/(Q + m*lambda)
    checks:
      - subs(diff((w^2*Q - 2*w*C + D)/m + lambda*w^2, w), w, answer) == 0
    mistakes:
      - answer: C/(Q + lambda)
        why: That minimises the sum of the squared errors plus the penalty. Here the errors are averaged.
    hints:
      - Expand the square, and write $J$ in terms of $Q$ and $C$.
      - Set $dJ/dw$ to zero.
    solution: |
      $$\frac{dJ}{dw} = \frac{2}{m} (Qw - C) + 2 \lambda w$$
      This is zero where $(Q + m\lambda) w = C$, and it is a minimum because $J$ is a parabola that opens upwards.

  - id: weight-decay-shrinks-slope
    type: computed
    tags: [exam]
    vars:
      trend: between(2, 4)
      x: [1, between(2, 3), between(4, 5)]
      y: [trend*v + between(-1, 1) for v in x]
      lambda: choice(0.5, 1, 2, 3)
      xy: dot(x, y)
      xx: dot(x, x)
    question: |
      Fit $\hat{y} = wx$ to the points $(<<x[0]>>, <<y[0]>>)$, $(<<x[1]>>, <<y[1]>>)$ and
      $(<<x[2]>>, <<y[2]>>)$ by minimising $J = \mathrm{MSE} + \lambda w^2$ with
      $\lambda = <<lambda>>$. What is $w$?
    answer: xy/(xx + 3*lambda)
    checks:
      # A parabola takes equal values one step to either side of its minimum.
      - >-
        mean([((answer + 1)*x[i] - y[i])^2 for i in range(3)]) + lambda*(answer + 1)^2
        == mean([((answer - 1)*x[i] - y[i])^2 for i in range(3)]) + lambda*(answer - 1)^2
    mistakes:
      - answer: xy/xx
        why: That is plain least squares, with no penalty.
      - answer: xy/(xx + lambda)
        why: The MSE is a mean, so $\lambda$ is multiplied by the number of points.
    hints:
      - Set the derivative of $J$ to zero, remembering the $1/m$ in the MSE.
      - $w = \sum x_i y_i / (\sum x_i^2 + m\lambda)$
      - $\sum x_i y_i = <<xy>>$, $\sum x_i^2 = <<xx>>$ and $m = 3$.
    solution: |
      $$\begin{aligned} w &= \frac{\sum x_i y_i}{\sum x_i^2 + m\lambda} \\ &= <<substituted(answer)>> <<equals(answer)>> \end{aligned}$$
      Without the penalty it would be $<<xy>>/<<xx>> <<equals(xy/xx)>>$, so the decay shrinks it towards zero.

  - id: weight-decay-gradient-step
    type: computed
    vars:
      w: between(2, 6)
      g: choice(-1, 1)*between(1, 5)
      eta: choice(0.05, 0.1, 0.2)
      lambda: choice(0.1, 0.25, 0.5)
    question: |
      Gradient descent with step size $\eta = <<eta>>$ is run on $J = \mathrm{MSE} + \lambda w^2$
      with $\lambda = <<lambda>>$. At $w = <<w>>$ the derivative of the MSE alone is $<<g>>$. What
      is $w$ after one step?
    answer: w - eta*(g + 2*lambda*w)
    tolerance: 2 dp
    checks:
      # A central difference is exact for the quadratic penalty.
      - (w - answer)/eta == g + (lambda*(w + 1)^2 - lambda*(w - 1)^2)/2
    mistakes:
      - answer: w - eta*(g + lambda*w)
        why: The derivative of $\lambda w^2$ is $2 \lambda w$.
      - answer: w + eta*(g + 2*lambda*w)
        why: That climbs the objective. Step against the gradient.
    hints:
      - The penalty adds a term of its own to the gradient.
      - $w \leftarrow w - \eta (g + 2 \lambda w)$, where $g$ is the derivative of the MSE.
      - $<<substituted(answer)>>$
    solution: |
      $w \leftarrow <<substituted(answer)>> = <<answer>>$.

      Put another way, $w$ first decays by the factor $1 - 2\eta\lambda = <<1 - 2*eta*lambda>>$
      and then takes the usual step.

  - id: error-hunt-gradient-step
    type: choice
    tags: [faulty-step, error-hunt]
    shuffle: false
    vars:
      faulty: shuffled([1, 2, 3, 4])[:choice(0, 1, 2)]
      w: between(2, 4)
      x: between(2, 3)
      y: w*x + choice(-3, -2, -1, 1, 2, 3)
      lambda: choice(0.25, 0.5, 1.5)
      eta: choice(0.01, 0.05, 0.1)
      r: y - w*x if 1 in faulty else w*x - y
      g1: 2*r if 2 in faulty else 2*r*x
      g: g1 + lambda*w if 3 in faulty else g1 + 2*lambda*w
      moved: w + eta*g if 4 in faulty else w - eta*g
    require:
      - g != 0
    question: |
      A student takes one gradient-descent step on $J = (wx - y)^2 + <<lambda>>\,w^2$, for $x = <<x>>$ and $y = <<y>>$. She starts at
      $w = <<w>>$, with the step size $<<eta>>$.

      1. The error $wx - y$ is $<<r>>$.
      2. So the first term of $J$ has the derivative $<<g1>>$.
      3. With the penalty, $dJ/dw = <<g>>$.
      4. So the new weight is $<<moved>>$.

      Which steps are wrong, if each may rely on the results before it? There may be none, or more than one.
    choices:
      - text: Step 1 is wrong.
        correct: r + y != w*x
        why: It is $<<w>> \times <<x>> - <<y>> = <<w*x - y>>$.
      - text: Step 2 is wrong.
        correct: 2*g1 != (r + x)^2 - (r - x)^2
        why: 'The chain rule brings a factor $x$: $2 \times <<r>> \times <<x>> = <<2*r*x>>$.'
      - text: Step 3 is wrong.
        correct: 2*(g - g1) != lambda*((w + 1)^2 - (w - 1)^2)
        why: The penalty adds $2 \times <<lambda>> \times <<w>> = <<2*lambda*w>>$.
      - text: Step 4 is wrong.
        correct: (w - moved)/eta != g
        why: 'The step goes against the derivative: $<<w>> - <<eta>> \times <<g>> = <<w - eta*g>>$.'
      - text: No step is wrong.
        correct: len(faulty) == 0
    examples:
      - given: {faulty: [], w: 3, x: 3, y: 6, lambda: 1.5, eta: 0.05}
        expect: {answer: [false, false, false, false, true]}
      - given: {faulty: [1, 3], w: 4, x: 3, y: 15, lambda: 0.5, eta: 0.1}
        expect: {answer: [true, false, true, false, false]}
      - given: {faulty: [2, 4], w: 3, x: 3, y: 6, lambda: 1.5, eta: 0.05}
        expect: {answer: [false, true, false, true, false]}
      - given: {faulty: [4], w: 4, x: 3, y: 15, lambda: 0.5, eta: 0.1}
        expect: {answer: [false, false, false, true, false]}
    hints:
      - Differentiate $J$ with symbols first, and then compare line by line.
    notes: Worked without a slip, the new weight is $<<w - eta*(2*(w*x - y)*x + 2*lambda*w)>>$.

  - id: weight-decay-exact-zero
    type: truefalse
    tags: [exam]
    statement: For the model $\hat{y} = wx$, whatever the data, some finite weight decay turns a nonzero least-squares weight into exactly zero.
    answer: false
    reason: |
      The weight is $\sum x_i y_i / (\sum x_i^2 + m\lambda)$, which approaches zero but never gets
      there. Exact zeros come from an L1 penalty.
    symbols: {sxy: positive, sxx: positive, m: natural, lambda: positive}
    claim: len(solve(sxy/(sxx + m*lambda) == 0, lambda)) > 0
    hints:
      - Set the derivative of $\mathrm{MSE} + \lambda w^2$ to zero, and solve for $w$.

  - id: penalty-or-constraint
    tags: [lookalike]
    question: A learner can be steered towards simple functions by a constraint or by a penalty. How do the two differ?
    answer: |
      A **constraint** removes functions from the hypothesis space, whatever the data say. A
      **penalty** keeps them at a price, so one is still chosen if its better fit is worth that price. A
      constraint acts as an infinite penalty.

  - id: choosing-decay-by-training-error
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: A student tunes the strength $\lambda$ of weight decay. Which step is the first to go wrong?
    choices:
      - text: Set a test set aside.
        why: It must be out of reach before any choice is made.
      - text: List the candidates $\lambda = 0, 0.01, 0.1, 1$.
        why: A grid that grows by factors is a sound start.
      - text: For each candidate, minimise $\mathrm{MSE} + \lambda w^\T w$ on the training set.
        why: This is how each candidate is fitted.
      - text: Keep the candidate whose fit has the lowest training MSE.
        correct: true
        why: That contest is won by $\lambda = 0$ every time. Compare the candidates on a validation set.
      - text: Report the MSE of the chosen fit on the test set.
        why: The test set was not used before, so this figure is honest.
      - text: No step goes wrong.
