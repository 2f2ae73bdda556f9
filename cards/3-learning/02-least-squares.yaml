bank: cardproof-ml
title: Least squares
deck: 3 Learning basics::3.2 Least squares
tags: [learning, least-squares]

cards:
  - id: linear-predictor-form
    type: cloze
    text: |
      A linear regression model with weights $w$ and intercept $b$ predicts, for a feature vector $x$,
      $$\hat{y} = {{c1::w^\T x + b}}$$
    wrong:
      c1: [$w^\T (x + b)$, '$b\,w^\T x$', $b^\T x + w$]

  - id: weight-term
    type: definition
    term: weight (in a linear model)
    definition: The change in a linear model's prediction when one feature rises by a unit and the others are held fixed.

  - id: weight-sign-and-zero
    type: cloze
    text: |
      In a linear model, with the other features held fixed, raising a feature whose weight is
      negative {{c1::lowers the prediction}}, and raising one whose weight is zero
      {{c2::leaves the prediction unchanged}}.
    wrong:
      c1: [raises the prediction, leaves the prediction unchanged, makes the prediction negative]
      c2: [raises the prediction, lowers the prediction, makes the prediction zero]

  - id: intercept-term
    type: definition
    term: intercept (of a linear model)
    definition: The parameter of a linear model that equals its prediction when every feature is zero.

  - id: affine-map-term
    type: definition
    term: affine map
    definition: A linear function followed by a constant shift, $x \mapsto Ax + b$, so that its graph need not pass through the origin.

  - id: intercept-is-statistical-bias
    type: truefalse
    tags: [exam, lookalike]
    statement: The bias parameter $b$ in $\hat{y} = w^\T x + b$ is the statistical bias of the fitted model.
    answer: false
    reason: |
      They share only a name. The parameter $b$ is the prediction at $x = 0$. Statistical bias is
      an estimator's average error, $\E[\hat{\theta}] - \theta$.
    hints:
      - Write down the definition of an estimator's bias. What does $b$ do in the model?

  - id: constant-feature-absorbs-intercept
    type: truefalse
    tags: [exam]
    statement: A model of the form $\hat{y} = w^\T x$ can represent any intercept, once a feature that equals 1 is added to every example.
    answer: true
    reason: The weight of that feature is added to every prediction, which is just what an intercept does.
    symbols: {w: real, x: real, b: real}
    instance: dot([w, b], [x, 1]) == w*x + b
    hints:
      - Write out $w^\T x$ term by term, with the new feature included.

  - id: linear-model-prediction
    type: computed
    vars:
      w1: between(8, 15)
      w2: between(-30, -10, step=5)
      b: between(150, 300, step=50)
      area: between(40, 90, step=5)
      km: between(2, 9)
      further: between(2, 4)
    question: |
      A linear model predicts a flat's monthly rent in euros from its area $x_1$ (m²) and its
      distance $x_2$ from the centre (km). The weights are $w_1 = <<w1>>$ and $w_2 = <<w2>>$, and
      the intercept is $b = <<b>>$.
    parts:
      - name: rent
        ask: What does it predict for <<area>> m² at <<km>> km?
        answer: w1*area + w2*km + b
        unit: euros
        checks:
          - answer == dot([b, w1, w2], [1, area, km])
        mistakes:
          - answer: w1*area + w2*km
            why: The intercept is missing.
      - name: change
        ask: What is the change in the prediction, with its sign, for a flat of the same area <<further>> km further out?
        answer: w2*further
        unit: euros
        checks:
          - rent + answer == w1*area + w2*(km + further) + b
        mistakes:
          - answer: w2*further + b
            why: Both predictions contain the intercept, so it cancels.
    hints:
      - Each weight is a price for one unit of its feature.
      - $\hat{y} = w_1 x_1 + w_2 x_2 + b$
      - $\hat{y} = <<substituted(rent)>>$, and then only the term in $x_2$ changes.
    solution: |
      $\hat{y} = <<substituted(rent)>> = <<rent>>$.

      Moving out changes it by $w_2 \, \Delta x_2 = <<substituted(change)>> = <<change>>$.

  - id: mse-term
    type: definition
    priority: 1
    term: mean squared error (MSE)
    definition: The measure $\frac{1}{m} \lVert \hat{y} - y \rVert^2$ of how far $m$ predictions $\hat{y}$ lie from their targets $y$.

  - id: mse-of-predictions
    type: computed
    tags: [exam]
    vars:
      y: [between(8, 20) for _ in range(4)]
      r: [between(-4, 4) for _ in range(4)]
      predicted: >-
        [y[i] + r[i] for i in range(4)]
      total: sum(d^2 for d in r)
    require:
      - count(r, 0) <= 1
    question: |
      A model predicts the delivery times of four orders, in minutes.

      | order | 1 | 2 | 3 | 4 |
      | --- | --- | --- | --- | --- |
      | actual | <<y[0]>> | <<y[1]>> | <<y[2]>> | <<y[3]>> |
      | predicted | <<predicted[0]>> | <<predicted[1]>> | <<predicted[2]>> | <<predicted[3]>> |

      What is its mean squared error?
    answer: total/4
    unit: min²
    checks:
      - 4*answer == dot(predicted, predicted) - 2*dot(predicted, y) + dot(y, y)
    mistakes:
      - answer: total
        why: That is the sum of the squares. Divide it by the number of examples.
      - answer: (sum(r)/4)^2
        why: Square each error before averaging, or errors of opposite sign cancel.
      - answer: sum(abs(d) for d in r)/4
        why: That is the mean absolute error.
    hints:
      - Start with the error of each prediction.
      - $\mathrm{MSE} = \frac{1}{m} \sum_i (\hat{y}_i - y_i)^2$
      - The errors are <<r>>, and $m = 4$.
    solution: |
      The errors $\hat{y}_i - y_i$ are <<r>>, so
      $$\mathrm{MSE} = \frac{<<r[0]^2>> + <<r[1]^2>> + <<r[2]^2>> + <<r[3]^2>>}{4} = <<answer>>$$

  - id: normal-equations-term
    type: definition
    priority: 1
    tags: [quick]
    term: normal equations
    definition: The linear system $X^\T X w = X^\T y$, whose solutions are the weights of least squared error.

  - id: normal-equations-derivation
    type: steps
    tags: [proof]
    question: How do you derive the least-squares weights for a design matrix $X$ of full column rank and $m$ targets $y$?
    steps:
      - Write the objective as $\frac{1}{m} (Xw - y)^\T (Xw - y)$.
      - Expand it to $\frac{1}{m} (w^\T X^\T X w - 2 w^\T X^\T y + y^\T y)$.
      - Take the gradient in $w$, which is $\frac{2}{m} (X^\T X w - X^\T y)$.
      - Set the gradient to zero, so that $X^\T X w = X^\T y$.
      - Solve for $w = (X^\T X)^{-1} X^\T y$, a minimum because the objective is convex.
    hints:
      - Write the squared error as a product of vectors, and differentiate it.

  - id: normal-equations-two-weights
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {w: real, b: real, m: natural, A: real, B: real, Q: positive, C: real, D: nonnegative}
    assume:
      - m*Q > A^2
    vars:
      total: w^2*Q + 2*w*b*A + m*b^2 - 2*w*C - 2*b*B + D
    question: |
      The line $\hat{y} = wx + b$ is fitted to $m$ points whose $x_i$ are not all equal. Write
      $A = \sum x_i$, $B = \sum y_i$, $Q = \sum x_i^2$ and $C = \sum x_i y_i$. Set the gradient of
      the squared error to zero, and solve the two equations.
    parts:
      - name: slope
        ask: Give $w$ in terms of $m$ and the sums.
        answer: (m*C - A*B)/(m*Q - A^2)
        checks:
          - subs(subs(diff(total, w), b, solve(diff(total, b), b)[0]), w, answer) == 0
        mistakes:
          - answer: C/Q
            why: That is the slope of the best line through the origin.
      - name: intercept
        ask: Give $b$ in terms of $m$ and the sums.
        answer: (Q*B - A*C)/(m*Q - A^2)
        checks:
          - subs(subs(diff(total, b), w, slope), b, answer) == 0
    hints:
      - Differentiate $\sum_i (w x_i + b - y_i)^2$ in $w$ and in $b$.
      - The two equations are $Qw + Ab = C$ and $Aw + mb = B$.
    solution: |
      Setting the two derivatives of $\sum_i (w x_i + b - y_i)^2$ to zero gives the normal equations
      $$\begin{pmatrix} Q & A \\ A & m \end{pmatrix} \begin{pmatrix} w \\ b \end{pmatrix} = \begin{pmatrix} C \\ B \end{pmatrix}$$
      The determinant $mQ - A^2$ is positive because the $x_i$ differ, so
      $$w = \frac{mC - AB}{mQ - A^2}, \quad b = \frac{QB - AC}{mQ - A^2}$$

  - id: normal-equations-faulty-step
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: |
      A student minimises $\lVert Xw - y \rVert^2$, where $X$ is $100 \times 3$ and has full column
      rank. Which step is the first to go wrong?
    choices:
      - text: The gradient in $w$ is $2 X^\T (Xw - y)$.
        why: This is right, by the chain rule.
      - text: It vanishes where $X^\T X w = X^\T y$.
        why: These are the normal equations.
      - text: Cancelling $X^\T$ on both sides leaves $Xw = y$.
        correct: true
        why: $X^\T$ is $3 \times 100$ and cannot be cancelled. It is the $3 \times 3$ matrix $X^\T X$ that has an inverse.
      - text: So the best weights fit all 100 points exactly.
        why: This is false, but it follows from the step before.
      - text: No step goes wrong.

  - id: least-squares-through-origin
    type: computed
    tags: [exam]
    vars:
      stiffness: between(2, 5)
      x: [between(1, 2), between(3, 4), between(5, 6)]
      y: [stiffness*v + between(-1, 2) for v in x]
      xy: dot(x, y)
      xx: dot(x, x)
    question: |
      Loads $x$ of <<x[0]>>, <<x[1]>> and <<x[2]>> kg stretch a spring by lengths $y$ of <<y[0]>>,
      <<y[1]>> and <<y[2]>> mm. Fit $\hat{y} = wx$, with no intercept, by least squares. What is $w$?
    answer: xy/xx
    unit: mm per kg
    checks:
      # A parabola takes equal values one step to either side of its minimum.
      - sum((answer*x[i] - y[i] + x[i])^2 for i in range(3)) == sum((answer*x[i] - y[i] - x[i])^2 for i in range(3))
    mistakes:
      - answer: sum(y)/sum(x)
        why: That makes the errors add up to zero. Least squares weights each error by its $x_i$.
    hints:
      - With one feature, the normal equations are a single equation.
      - $w = \sum x_i y_i / \sum x_i^2$
      - $\sum x_i y_i = <<x[0]*y[0]>> + <<x[1]*y[1]>> + <<x[2]*y[2]>>$ and $\sum x_i^2 = <<x[0]^2>> + <<x[1]^2>> + <<x[2]^2>>$.
    solution: |
      Here $X^\T X = \sum x_i^2 = <<xx>>$ and $X^\T y = \sum x_i y_i = <<xy>>$, so
      $$w = <<substituted(answer)>> <<equals(answer)>>$$

  - id: worked-line-fit-last-step
    type: computed
    tags: [worked-example]
    vars: &worked-line-fit
      x: between(1, 4) + choice([-1, 0, 1], [-2, 0, 2], [-1, -1, 2])
      y: cumsum([between(1, 5), between(1, 4), between(1, 4)])
      xm: mean(x)
      ym: mean(y)
      sxy: dot(x - xm, y - ym)
      sxx: dot(x - xm, x - xm)
      w: sxy/sxx
      b: ym - w*xm
      # The two weights, from the normal equations.
      fitted: linsolve([[dot(x, x), sum(x)], [sum(x), 3]], [dot(x, y), sum(y)])
    require: &worked-line-fit-draws
      - sum(y) % 3 == 0 and b != 0
    question: |
      **Worked example, 1 of 3.**
      The line $\hat{y} = wx + b$ is fitted by least squares to $x = <<x>>$ and $y = <<y>>$.

      To find its intercept:

      1. The means are $\bar{x} = <<xm>>$ and $\bar{y} = <<ym>>$. The deviations from them are $<<x - xm>>$ and $<<y - ym>>$.
      2. The slope is the sum of the deviations' products over the sum of the squares for $x$: $w = <<sxy>>/<<sxx>>$.
    parts:
      - name: intercept
        ask: Find the intercept $b$.
        answer: b
        checks:
          - answer == fitted[1]
        mistakes:
          - answer: ym + w*xm
            why: Solving $\bar{y} = w\bar{x} + b$ for $b$ subtracts $w\bar{x}$.
    hints:
      - With the slope known, one point on the line fixes the intercept.
      - The fitted line passes through $(\bar{x}, \bar{y})$.
      - Solve $<<ym>> = <<w>> \times <<xm>> + b$.
    solution: &worked-line-fit-solution |
      1. The means are $\bar{x} = <<xm>>$ and $\bar{y} = <<ym>>$. The deviations from them are $<<x - xm>>$ and $<<y - ym>>$.
      2. The slope is the sum of the deviations' products over the sum of the squares for $x$: $w = <<sxy>>/<<sxx>>$.
      3. The line passes through the means, so $b = <<ym>> - <<w>> \times <<xm>> = <<b>>$.

  - id: worked-line-fit-two-steps
    type: computed
    tags: [worked-example]
    vars: *worked-line-fit
    require: *worked-line-fit-draws
    question: |
      **Worked example, 2 of 3.**
      The line $\hat{y} = wx + b$ is fitted by least squares to $x = <<x>>$ and $y = <<y>>$.

      To find its intercept:

      1. The means are $\bar{x} = <<xm>>$ and $\bar{y} = <<ym>>$. The deviations from them are $<<x - xm>>$ and $<<y - ym>>$.
    parts:
      - name: slope
        ask: Find the slope $w$.
        answer: w
        checks:
          - answer == fitted[0]
        mistakes:
          - answer: dot(x, y)/dot(x, x)
            why: That is the slope of a line through the origin. Use the deviations from the means.
      - name: intercept
        ask: Find the intercept $b$.
        answer: b
        checks:
          - answer == fitted[1]
        mistakes:
          - answer: ym + w*xm
            why: Solving $\bar{y} = w\bar{x} + b$ for $b$ subtracts $w\bar{x}$.
    hints:
      - $w = \sum (x_i - \bar{x})(y_i - \bar{y}) / \sum (x_i - \bar{x})^2$.
      - The fitted line passes through $(\bar{x}, \bar{y})$.
      - Put your slope into $<<ym>> = w \times <<xm>> + b$.
    solution: *worked-line-fit-solution

  - id: worked-line-fit-unaided
    type: computed
    tags: [worked-example]
    vars: *worked-line-fit
    require: *worked-line-fit-draws
    question: |
      **Worked example, 3 of 3.**
      The line $\hat{y} = wx + b$ is fitted by least squares to $x = <<x>>$ and $y = <<y>>$.
    parts:
      - name: intercept
        ask: Find the intercept $b$.
        answer: b
        checks:
          - answer == fitted[1]
        mistakes:
          - answer: ym + w*xm
            why: Solving $\bar{y} = w\bar{x} + b$ for $b$ subtracts $w\bar{x}$.
    hints:
      - Subtract the mean from each list.
      - $w = \sum (x_i - \bar{x})(y_i - \bar{y}) / \sum (x_i - \bar{x})^2$.
      - The fitted line passes through $(\bar{x}, \bar{y})$.
      - Solve $<<ym>> = <<w>> \times <<xm>> + b$.
    solution: *worked-line-fit-solution

  - id: least-squares-line-by-hand
    type: computed
    tags: [exam]
    vars:
      x: [0, 1, 2, 3]
      y: [between(1, 4), between(3, 7), between(6, 10), between(9, 13)]
      sy: sum(y)
      sxy: dot(x, y)
    require:
      - all(y[i] < y[i + 1] for i in range(3))
      - intercept != 0
      - mse > 0
    question: |
      A seedling is measured once a week.

      | week $x$ | 0 | 1 | 2 | 3 |
      | --- | --- | --- | --- | --- |
      | height $y$ (cm) | <<y[0]>> | <<y[1]>> | <<y[2]>> | <<y[3]>> |

      Fit the line $\hat{y} = wx + b$ by least squares.
    parts:
      - name: slope
        ask: Find $w$.
        answer: (4*sxy - 6*sy)/20
        checks:
          - answer == sum((x[i] - mean(x))*(y[i] - mean(y)) for i in range(4)) / sum((v - mean(x))^2 for v in x)
        mistakes:
          - answer: sxy/14
            why: That is the best line through the origin. The design matrix needs a column of ones.
          - answer: (y[3] - y[0])/3
            why: That joins the end points and ignores the other two.
      - name: intercept
        ask: Find $b$.
        answer: (sy - 6*slope)/4
        checks:
          - sum(x[i]*(slope*x[i] + answer - y[i]) for i in range(4)) == 0
      - name: mse
        ask: Find the mean squared error of the line on these four points.
        answer: sum((slope*x[i] + intercept - y[i])^2 for i in range(4))/4
        checks:
          - 4*answer == dot(y, y) - slope*sxy - intercept*sy
        mistakes:
          - answer: sum((slope*x[i] + intercept - y[i])^2 for i in range(4))
            why: That is the sum of the squares. Divide it by 4.
    hints:
      - Give the design matrix a column of ones, so that $b$ is one more weight.
      - For $m$ points, the normal equations are $w \sum x_i^2 + b \sum x_i = \sum x_i y_i$ and $w \sum x_i + mb = \sum y_i$.
      - Solve $14w + 6b = <<sxy>>$ and $6w + 4b = <<sy>>$.
    solution: |
      With $\sum x_i = 6$, $\sum x_i^2 = 14$, $\sum y_i = <<sy>>$ and $\sum x_i y_i = <<sxy>>$, the
      normal equations are
      $$\begin{aligned} 14w + 6b &= <<sxy>> \\ 6w + 4b &= <<sy>> \end{aligned}$$
      So $w = <<slope>>$ and $b = <<intercept>>$. The errors $\hat{y}_i - y_i$ are
      <<[slope*x[i] + intercept - y[i] for i in range(4)]>>, and their squares average <<mse>>.

  - id: residuals-sum-to-zero
    type: truefalse
    tags: [exam]
    statement: The errors of a least-squares line with an intercept always add up to zero over its training points.
    answer: true
    reason: The derivative of the squared error in $b$ is $2 \sum_i (\hat{y}_i - y_i)$, and it vanishes at the minimum.
    symbols: {a: real, b: real, c: real}
    vars:
      X: [[1, 0], [1, 1], [1, 3]]
    instance: sum(X @ inv(transpose(X) @ X) @ transpose(X) @ [a, b, c]) == a + b + c
    hints:
      - Write down the normal equation that belongs to the intercept.

  - id: weight-depends-on-unit
    type: truefalse
    tags: [exam]
    statement: Changing a feature's unit from metres to centimetres leaves its least-squares weight as it was.
    answer: false
    reason: |
      The feature grows 100 times, so its weight shrinks 100 times and the predictions stay the
      same. The size of a weight alone does not show how much a feature matters.
    symbols: {x1: positive, x2: positive, y1: real, y2: real}
    claim: (100*x1*y1 + 100*x2*y2)/((100*x1)^2 + (100*x2)^2) == (x1*y1 + x2*y2)/(x1^2 + x2^2)
    hints:
      - In which unit is the weight itself measured?
