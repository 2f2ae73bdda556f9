bank: cardproof-ml
title: Generalisation
deck: 3 Learning basics::3.3 Generalisation
tags: [learning, generalisation]
functions:
  powers(xs, degree): matrix([[v^k for k in range(degree + 1)] for v in xs])
  fit(xs, ys, degree): linsolve(transpose(powers(xs, degree)) @ powers(xs, degree), transpose(powers(xs, degree)) @ ys)
  polynomial(w, x): w[0] + sum(w[k]*x^k for k in range(1, len(w)))
  # A lookup table at work on numbered images, of which those below `stored` were in training.
  positive(image, share): image % 100 < 100*share
  lookup_error(images, stored, share): sum((i < stored and positive(i, share)) != positive(i, share) for i in images)/len(images)

cards:
  - id: data-generating-distribution-term
    type: definition
    term: data-generating distribution
    definition: The one unknown source $p_{\text{data}}$ from which training and test examples alike are assumed to be drawn independently.

  - id: training-error-term
    type: definition
    term: training error
    definition: A model's mean loss on the very examples that it was fitted to.

  - id: generalisation-error-term
    type: definition
    priority: 1
    term: generalisation error
    definition: A trained model's expected loss on a new example from the source of its data; the name in learning for its true risk.

  - id: test-error-term
    type: definition
    term: test error
    definition: A model's mean loss on a finite sample kept out of all fitting and tuning, which estimates how it will do on new data.

  - id: fixed-model-equal-errors
    type: truefalse
    tags: [exam]
    statement: |
      If a model is fixed before any data are drawn, and the training and test sets come from one
      distribution, its expected training error equals its expected test error.
    answer: true
    reason: |
      To such a model, both sets are fresh samples. The training error becomes optimistic only
      when the model is chosen to suit the training set.
    # Under 0-1 loss, a fixed model errs on each of m training and n test examples with one probability.
    symbols: {p: probability, m: natural, n: natural}
    instance: mean(Binomial(m, p))/m == mean(Binomial(n, p))/n
    hints:
      - Write each error as a mean of losses, and take the expectation of one loss.

  - id: training-error-as-performance
    type: pitfall
    priority: 1
    question: A model is wrong on 1% of its training set and on 12% of a smaller, untouched test set. What error rate should be reported for it?
    wrong: 1%, since the training set is the larger sample.
    right: 12%, the error on data that played no part in the fitting.
    why: Fitting pushes the training error down, so that figure flatters the model. Even a large set can be memorised.

  - id: lookup-table-errors
    type: computed
    tags: [exam]
    vars:
      n_train: choice(200, 500, 1000, 2000, 5000)
      positive_share: between(0.1, 0.45, step=0.01)
    question: |
      A program stores its <<n_train>> training images, all different, with their labels. It
      returns the stored label for an image that it has seen, and "negative" for any other. Of all
      images, in training and in use, <<percent(positive_share)>> are positive. A new image never
      matches a stored one.
    parts:
      - name: train_error
        ask: What is its training error?
        answer: 0
        checks:
          - answer == lookup_error(range(100), n_train, positive_share)
        mistakes:
          - answer: positive_share
            why: The default is never used on a training image, since each of them is stored.
      - name: new_error
        ask: What is its error rate on new images?
        answer: positive_share
        checks:
          - answer == lookup_error(range(n_train, n_train + 100), n_train, positive_share)
        mistakes:
          - answer: 1 - positive_share
            why: That is its accuracy, as it is right on the negative images.
          - answer: 1/2
            why: The program does not guess. It says "negative" every time.
    examples:
      - name: lookup-table-error
        given: {n_train: 1000, positive_share: 3/10}
        expect: {train_error: 0, new_error: 3/10}
    hints:
      - What does the program answer for a stored image, and what for a new one?
      - The error rate is the share of images whose answer differs from their label.
      - Every new image is called negative, and <<percent(positive_share)>> of them are positive.
    solution: |
      Each training image gets its own label back, so the training error is 0. Each new image is
      called negative, which is wrong with probability <<new_error>>. The program has memorised
      <<n_train>> images and does no better than a constant answer.

  - id: zero-training-error-generalises
    type: truefalse
    tags: [exam]
    statement: A training error of zero on a large dataset shows that a model generalises well.
    answer: false
    reason: A lookup table reaches zero on any number of distinct examples, and knows nothing about new ones.
    hints:
      - Think of different ways in which a program could get every training example right.

  - id: underfitting-term
    type: definition
    priority: 1
    term: underfitting
    definition: Failing to reach a low error even on the training set, because the model cannot follow the pattern in the data.

  - id: overfitting-term
    type: definition
    priority: 1
    tags: [quick]
    term: overfitting
    definition: Following the accidents of the training set, so that the error on new data is far above the training error.

  - id: diagnose-the-fit
    type: choice
    tags: [exam, lookalike]
    vars:
      floor_error: between(2, 6)
      case: choice(0, 1, 2)
      train: >-
        [floor_error + between(15, 25), between(0, 1), floor_error][case]
      test: train + [between(1, 2), between(18, 28), 1][case]
    question: |
      The best possible error rate on a task is about <<floor_error>>%. A model has a training
      error of <<train>>% and a test error of <<test>>%. What is the diagnosis?
    choices:
      - text: It underfits.
        correct: train - floor_error > 10
        why: The sign of underfitting is a training error far above the best possible error.
      - text: It overfits.
        correct: test - train > 10
        why: The sign of overfitting is a wide gap between the training and test errors.
      - text: Its capacity suits the task.
        correct: test - floor_error <= 2
        why: A suitable model has a test error close to the best possible error.
    shuffle: false
    examples:
      - given: {floor_error: 3, train: 25, test: 26}
        expect: {answer: [true, false, false]}
      - given: {floor_error: 3, train: 0, test: 22}
        expect: {answer: [false, true, false]}

  - id: hypothesis-space-term
    type: definition
    term: hypothesis space
    definition: The set of all functions from which a learning algorithm may choose its solution.

  - id: representational-capacity-term
    type: definition
    term: representational capacity
    definition: How wide a range of functions a model can express over all settings of its parameters, whether or not training can find them.

  - id: effective-capacity-term
    type: definition
    term: effective capacity
    definition: How wide a range of functions a learner can reach in practice, given the limits of its optimiser.

  - id: effective-at-most-representational
    type: truefalse
    tags: [exam]
    statement: A learner's effective capacity can never exceed the representational capacity of its model.
    answer: true
    reason: Training can return only functions that the model can express, and an imperfect optimiser may miss some of those.
    hints:
      - Compare the set of functions that training can return with the set that the model can express.

  - id: three-polynomial-fits
    vars:
      xs: [-2.25, -1.75, -1.25, -0.75, -0.25, 0.25, 0.75, 1.25, 1.75, 2.25]
      ys: [4.2, 2.0, 1.6, 0.1, 0.6, 0.0, 1.6, 2.0, 4.6, 6.2]
      line: fit(xs, ys, 1)
      parabola: fit(xs, ys, 2)
      wiggle: fit(xs, ys, 9)
    figures:
      fits:
        x: [-2.4, 2.4]
        y: [-2, 10]
        x_label: $x$
        y_label: $y$
        ticks: false
        curves:
          - {y: 'polynomial(line, x)', label: degree 1}
          - {y: 'polynomial(parabola, x)', label: degree 2}
          - {y: 'polynomial(wiggle, x)', label: degree 9}
        points:
          - {x: xs, y: ys, label: training data}
    question: |
      Ten noisy points from a quadratic are fitted by polynomials of degrees 1, 2 and 9. How does
      each do on the training points, and on new ones?

      ![Ten points with a straight line, a parabola and a wavy curve through all of them](figure:fits)
    answer: |
      - Degree 1 **underfits**: it cannot bend, and does badly on both.
      - Degree 2 suits the data, and does well on both.
      - Degree 9 **overfits**: its training error is zero, but it swings away between the points.

  - id: interpolation-as-goal
    type: pitfall
    question: You have ten noisy measurements at different inputs. What should decide the degree of the polynomial fitted to them?
    wrong: Passing through every point, which degree 9 achieves.
    right: The error on points that were held out of the fit.
    why: A curve through every point has fitted the noise, which will be different next time.

  - id: error-against-capacity-shapes
    type: cloze
    priority: 1
    text: |
      As capacity grows on a fixed training set, the training error typically {{c1::falls}}, and
      the test error, in the classical picture, {{c2::falls and then rises, in a U shape}}.
    wrong:
      c1: [rises, stays the same, falls and then rises]
      c2:
        - rises and then falls, in an arch
        - falls steadily, with the training error
        - rises steadily, from the smallest model on

  - id: read-capacity-curves
    type: choice
    tags: [exam]
    shuffle: false
    figures:
      errors:
        x: [0, 10]
        y: [0, 1.3]
        x_label: capacity
        y_label: error
        ticks: false
        curves:
          - {y: 0.04 + exp(-0.55*x), label: curve 1}
          - {y: 0.12 + exp(-0.55*x) + 0.007*x^2, label: curve 2}
    question: |
      The plot shows a model's training error and test error against its capacity. Where should
      the capacity be set?

      ![Curve 1 falls steadily. Curve 2 lies above it, and falls and then rises.](figure:errors)
    choices:
      - text: At the far left, where the curves are closest
        why: The gap is small there, but both errors are high. The model underfits.
      - text: Where curve 2 is lowest
        correct: true
        why: Curve 2 is the test error. The model underfits to the left of its minimum and overfits to the right.
      - text: At the far right, where curve 1 is lowest
        why: Curve 1 is the training error, which goes on falling while the model overfits.

  - id: higher-degree-training-error
    type: truefalse
    tags: [exam]
    statement: Raising the degree of a least-squares polynomial can never raise its training MSE.
    answer: true
    reason: The larger family contains the old fit, with the new coefficient set to zero, so its best member is at least as good.
    hints:
      - How are the polynomials of degree at most $d$ related to those of degree at most $d + 1$?

  - id: validation-set-term
    type: definition
    term: validation set
    definition: Examples kept out of the fitting and used to choose between models or settings, such as the degree of a polynomial.
    notes: The winner's error on it is optimistic, so the final figure comes from a separate test set.

  - id: choose-capacity-method
    type: steps
    question: How do you choose a model's capacity and still report an honest error?
    steps:
      - Split the data into a training, a validation and a test set.
      - Fit a model of each candidate capacity to the training set.
      - Measure each fitted model's error on the validation set.
      - Keep the model whose validation error is lowest.
      - Measure that model once on the test set, and report the result.

  - id: occams-razor-term
    type: definition
    term: Occam's razor
    definition: The principle that, among hypotheses that explain the observations equally well, the simplest is to be preferred.

  - id: vc-dimension-term
    type: definition
    term: VC dimension
    definition: The size of the largest set of points that a family of binary classifiers can label in every possible way.

  - id: vc-dimension-of-lines
    type: truefalse
    priority: 3
    tags: [exam]
    statement: Straight-line classifiers in the plane have VC dimension 4.
    answer: false
    reason: |
      It is 3. Lines can label the corners of a triangle in all 8 ways, but no four points in all
      16. For example, no line parts one diagonal of a square from the other.
    hints:
      - Draw four points, first as a convex shape and then with one inside the others. Try every labelling.

  - id: gap-bound-directions
    type: cloze
    text: |
      Learning theory bounds the gap between generalisation error and training error by a quantity
      that {{c1::rises::rises or falls}} with the capacity and {{c2::falls::rises or falls}} with
      the number of training examples.

  - id: more-data-cures-underfitting
    type: truefalse
    tags: [exam]
    statement: A straight line that underfits strongly curved data will fit well once it has enough training examples.
    answer: false
    reason: More data narrow the gap between training and test error, but the best line is still a line. Underfitting calls for more capacity.
    hints:
      - Picture the best straight line for an unlimited amount of such data.

  - id: parametric-model-term
    type: definition
    term: parametric model
    definition: A predictor described by a list of numbers whose length is fixed before any data are seen.

  - id: nonparametric-model-term
    type: definition
    term: nonparametric model
    definition: A predictor with no fixed size, whose complexity can grow with the amount of training data.

  - id: nearest-neighbour-regression-term
    type: definition
    term: nearest-neighbour regression
    definition: Predicting a number by storing the training set and returning the target of the stored input closest to the query.

  - id: nearest-neighbour-prediction
    type: computed
    tags: [exam]
    vars:
      xs: [between(10, 12), between(14, 17), between(19, 22), between(24, 27), between(29, 32)]
      ys: [between(10, 20), between(22, 35), between(38, 50), between(55, 70), between(75, 95)]
      query: between(13, 28)
      gaps: [abs(v - query) for v in xs]
      ranked: sorted(gaps)
      three: >-
        [ys[i] for i in range(5) if gaps[i] <= ranked[2]]
    require:
      - 0 < ranked[0] < ranked[1]
      - ranked[2] < ranked[3]
    question: |
      A kiosk records its ice-cream sales on five days.

      | °C | <<xs[0]>> | <<xs[1]>> | <<xs[2]>> | <<xs[3]>> | <<xs[4]>> |
      | --- | --- | --- | --- | --- | --- |
      | sales | <<ys[0]>> | <<ys[1]>> | <<ys[2]>> | <<ys[3]>> | <<ys[4]>> |

      Predict the sales on a day of <<query>> °C.
    parts:
      - name: one_neighbour
        ask: Use the nearest neighbour.
        answer: ys[argmin(gaps)]
        checks:
          # A stored input owns everything up to the midpoints with its neighbours.
          - answer == ys[sum(query > (xs[i] + xs[i + 1])/2 for i in range(4))]
        mistakes:
          - answer: xs[argmin(gaps)]
            why: That is the neighbour's input. The prediction is its target.
      - name: three_neighbours
        ask: Use the mean of the three nearest neighbours.
        answer: sum(three)/3
        checks:
          # On a line, they are the run of three that reaches least far from the query.
          - 3*answer == sum(ys[argmin([max(query - xs[i], xs[i + 2] - query) for i in range(3)]) + j] for j in range(3))
        mistakes:
          - answer: mean(ys)
            why: That averages all five days, however far they are from the query.
    hints:
      - Nearness is measured between inputs, which here are temperatures.
      - Rank the days by $|x_i - x|$, and average the targets of the first $k$.
      - The distances are <<gaps>>.
    solution: |
      The distances from <<query>> °C are <<gaps>>. The nearest is the day at
      <<xs[argmin(gaps)]>> °C, with sales of <<one_neighbour>>. The three nearest give
      $$\frac{<<three[0]>> + <<three[1]>> + <<three[2]>>}{3} = <<three_neighbours>>$$

  - id: nearest-neighbour-training-error
    type: truefalse
    tags: [exam]
    statement: Regression by the single nearest neighbour has zero training error whenever the training inputs all differ.
    answer: true
    reason: Each training input is its own nearest neighbour, so it gets its own target back, noise included.
    hints:
      - Use a training input as the query. Which stored input is closest?

  - id: bayes-error-term
    type: definition
    priority: 1
    term: Bayes error
    definition: The lowest expected loss that any predictor can have on a task, reached by one that knows the true $p(x, y)$.

  - id: bayes-error-three-readings
    type: computed
    tags: [exam]
    vars:
      p1: between(0.2, 0.5, step=0.1)
      p2: between(0.2, 0.4, step=0.1)
      p3: 1 - p1 - p2
      q1: between(0.05, 0.25, step=0.05)
      q2: choice(0.3, 0.4, 0.6, 0.7)
      q3: between(0.75, 0.95, step=0.05)
      e2: min(q2, 1 - q2)
      e3: 1 - q3
    question: |
      A melon is to be called ripe or unripe from its colour $x$ alone. The true probabilities are:

      | $x$ | green | pale | yellow |
      | --- | --- | --- | --- |
      | $P(x)$ | <<p1>> | <<p2>> | <<p3>> |
      | $P(\text{ripe} \mid x)$ | <<q1>> | <<q2>> | <<q3>> |

      What is the Bayes error under zero-one loss?
    answer: p1*q1 + p2*e2 + p3*e3
    checks:
      # The best of all eight rules from colour to class.
      - answer == min(p1*abs(a - q1) + p2*abs(b - q2) + p3*abs(c - q3) for a in [0, 1] for b in [0, 1] for c in [0, 1])
    mistakes:
      - answer: (q1 + e2 + e3)/3
        why: The colours are not equally common. Weight each by $P(x)$.
      - answer: p1*q1 + p2*q2 + p3*q3
        why: That is $P(\text{ripe})$, the error of calling every melon unripe.
    hints:
      - For each colour, what would the best rule say, and how often would it be wrong?
      - $\sum_x P(x) \min(q_x, 1 - q_x)$, where $q_x = P(\text{ripe} \mid x)$.
      - The three minima are <<q1>>, <<e2>> and <<e3>>.
    solution: |
      The best rule names the likelier class for each colour, and is wrong with probability
      <<q1>>, <<e2>> and <<e3>>. Weighting by $P(x)$ gives
      $<<substituted(answer)>> = <<answer>>$.

  - id: noise-floor-mse
    type: computed
    vars:
      sigma: between(1.5, 5, step=0.5)
      offset: between(0.5, 5, step=0.5)
    question: |
      A target is $Y = f(X) + \varepsilon$, where the noise is independent of $X$ and has mean 0
      and standard deviation <<sigma>>. A model predicts $f(x) + <<offset>>$ at every $x$.
    parts:
      - name: lowest
        ask: What is the lowest expected squared error that any predictor can have?
        answer: sigma^2
        checks:
          - answer == variance(Normal(0, sd=sigma))
        mistakes:
          - answer: 0
            why: Even $f$ itself misses each target by $\varepsilon$.
          - answer: sigma
            why: Squared error is on the scale of the variance, not the standard deviation.
      - name: model
        ask: What is this model's expected squared error?
        answer: sigma^2 + offset^2
        checks:
          # Noise of plus or minus sigma has the stated mean and standard deviation.
          - answer == mean([(offset - noise)^2 for noise in [-sigma, sigma]])
        mistakes:
          - answer: (sigma + offset)^2
            why: The cross term vanishes, because the noise has mean 0.
    hints:
      - Write each predictor's error in terms of $\varepsilon$.
      - $\E[(c - \varepsilon)^2] = c^2 + \Var(\varepsilon)$ for a constant $c$.
      - Take $c = 0$ and then $c = <<offset>>$, with $\Var(\varepsilon) = <<sigma>>^2$.
    solution: |
      The best predictor is $f$, which still misses by $\varepsilon$, so the floor is
      $<<substituted(lowest)>> = <<lowest>>$. The model misses by $<<offset>> - \varepsilon$, whose
      mean square is $<<substituted(model)>> = <<model>>$.

  - id: noise-sets-error-floor
    type: truefalse
    tags: [exam]
    statement: If the targets are noisy given the features, no amount of data or capacity brings the generalisation error to zero.
    answer: true
    reason: Even the true distribution cannot predict the noise, so the Bayes error is a floor. Lowering it takes more informative features or cleaner targets.
    # Any prediction c of a target with Gaussian noise.
    symbols: {c: real, sigma: positive}
    instance: integrate((y - c)^2*pdf(Normal(0, sd=sigma), y), y, -oo, oo) >= sigma^2
    hints:
      - For $Y = f(X) + \varepsilon$, find the expected squared error of the best predictor.

  - id: training-error-below-bayes
    type: truefalse
    tags: [exam]
    statement: The Bayes error is a lower bound on a model's training error.
    answer: false
    reason: It bounds the expected error on new data. A model can memorise the noise in its training set and score zero there.
    # Each label is 1 with probability p, whatever the input, and the model predicts the sample's majority.
    symbols: {p: probability}
    vars:
      labels: [1, 1, 1, 0]
    claim: mean(y != mode(labels) for y in labels) >= min(p, 1 - p)
    hints:
      - On which data is each of the two errors defined?

  - id: no-free-lunch-term
    type: definition
    term: no free lunch theorem
    definition: The result that, averaged evenly over all possible labellings, every classification algorithm has the same error on unseen inputs.

  - id: universally-best-learner
    type: truefalse
    tags: [exam]
    statement: Averaged evenly over all possible labellings, a flexible learner beats random guessing on inputs that it has not seen.
    answer: false
    reason: |
      By the no free lunch theorem they tie, so no learner is best everywhere. A method succeeds
      because its assumptions suit the problems that really occur.
    # Whatever a learner has seen, it ends with some guess for three unseen inputs.
    claim: >-
      any(mean([mean([g != t for g, t in zip(guess, truth)]) for truth in cartesian([0, 1], repeat=3)]) < 1/2
      for guess in cartesian([0, 1], repeat=3))
    hints:
      - Fix the training labels and one unseen input. How many of the labellings give it each class?
