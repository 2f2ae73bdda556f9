bank: cardproof-ml
title: Gaussian classifiers
deck: 2 Bayesian methods::2.3 Gaussian classifiers
tags: [bayesian, gaussian-classifiers]

cards:
  # Two ways to build a classifier

  - id: generative-classifier-term
    type: definition
    term: generative classifier
    definition: >-
      A model that learns the class priors $P(y)$ and how each class produces its features,
      $p(x \mid y)$, and then predicts by Bayes' rule.

  - id: discriminative-classifier-term
    type: definition
    term: discriminative classifier
    definition: >-
      A model that learns $P(y \mid x)$, or just the boundary between the classes, directly,
      with no model of how the features are distributed.

  - id: generative-or-discriminative
    type: choice
    tags: [exam, lookalike]
    question: Which of these classifiers are generative?
    choices:
      - text: Linear discriminant analysis
        correct: true
        why: Despite its name, it fits a density $p(x \mid y)$ to each class.
      - text: Naive Bayes
        correct: true
        why: It models $p(x \mid y)$ as a product over the features.
      - text: Logistic regression
        why: It models $P(y \mid x)$ only, so it cannot produce new inputs.
      - text: A linear boundary fitted to minimise the training errors
        why: It holds no probability model at all.

  # Quadratic discriminant analysis

  - id: qda-term
    type: definition
    term: quadratic discriminant analysis (QDA)
    definition: >-
      The classifier that models every class as a Gaussian with its own mean and its own full
      covariance matrix, and applies Bayes' rule.

  - id: gaussian-class-score-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      Up to a shared constant, the log posterior of a Gaussian class with prior $\pi_c$ is

      $$g_c = {{c1::\ln \pi_c}} - {{c2::\tfrac{1}{2} \ln \det \Sigma_c}} - \tfrac{1}{2} d_c^2$$

      where $d_c^2 = {{c3::(x - \mu_c)^\T \Sigma_c^{-1} (x - \mu_c)}}$.
    wrong:
      c1: [$\pi_c$, '$\tfrac{1}{2} \ln \pi_c$', '$\tfrac{1}{2} \pi_c$']
      c2: [$\ln \det \Sigma_c$, '$\tfrac{1}{2} \det \Sigma_c$', $\det \Sigma_c$]
      c3:
        - $(x - \mu_c)^\T \Sigma_c (x - \mu_c)$
        - $(x - \mu_c)^\T (x - \mu_c)$
        - $x^\T \Sigma_c^{-1} \mu_c$

  - id: softmax-of-class-scores
    type: cloze
    text: |
      Scores $g_c$ that equal the log posteriors up to a shared constant become probabilities
      through the {{c2::softmax::its name}} function:

      $$P(c \mid x) = {{c1::\frac{e^{g_c} }{\sum_k e^{g_k} } }}$$
    wrong:
      c1:
        - $\frac{g_c}{\sum_k g_k}$
        - $\frac{e^{-g_c}}{\sum_k e^{-g_k}}$
        - $\frac{e^{g_c}}{\prod_k e^{g_k}}$

  - id: softmax-ignores-shared-shift
    type: truefalse
    tags: [exam]
    statement: Adding 100 to the score of every class leaves the softmax probabilities as they were.
    answer: true
    reason: >-
      The factor $e^{100}$ cancels between numerator and denominator. That is why a term that all
      classes share, such as $-\frac{D}{2} \ln 2\pi$, can be dropped from the scores.
    symbols: {a: real, b: real, c: real}
    instance: softmax([a + 100, b + 100, c + 100])[0] == softmax([a, b, c])[0]
    hints:
      - Put $g_c + 100$ into the formula, and use the rule for $e^{u + v}$.

  - id: qda-method
    type: steps
    question: Given each class's prior, mean and covariance, how do you find the QDA posterior of a point $x$?
    steps:
      - For each class, find the offset $x - \mu_c$, and the determinant and inverse of $\Sigma_c$.
      - Work out each squared Mahalanobis distance $d_c^2$.
      - Form the scores $g_c = \ln \pi_c - \frac{1}{2} \ln \det \Sigma_c - \frac{1}{2} d_c^2$.
      - Exponentiate the scores.
      - Divide each result by the sum of them all.

  - id: qda-score-of-one-class
    type: computed
    vars:
      prior: between(0.2, 0.6, step=0.1)
      v: [choice(2, 4, 5), choice(2, 4, 5)]
      c: choice(-1, 1)
      Sigma: matrix([[v[0], c], [c, v[1]]])
      mu: [between(0, 3), between(0, 3)]
      u: [between(1, 2), choice(-2, -1, 1, 2)]
      x: mu + u
      D: v[0]*v[1] - 1
      top: v[1]*u[0]^2 - 2*c*u[0]*u[1] + v[0]*u[1]^2
    question: |
      A Gaussian class has the prior $\pi = <<prior>>$, the mean $<<mu>>$ and the covariance

      $$\Sigma = <<Sigma>>$$

      Consider the point $x = <<x>>$.
    parts:
      - name: squared
        ask: Find its squared Mahalanobis distance $d^2$ from the mean.
        answer: top/D
        checks:
          - answer == dot(u, linsolve(Sigma, u))
        mistakes:
          - answer: dot(u, Sigma @ u)
            why: That uses $\Sigma$ where its inverse belongs.
      - name: score
        ask: Find the score $\ln \pi - \frac{1}{2} \ln \det \Sigma - \frac{1}{2} d^2$.
        answer: ln(prior) - ln(D)/2 - squared/2
        checks:
          - exp(answer) == 2*pi*prior*pdf(MultivariateNormal(mu, Sigma), x)
    hints:
      - Subtract the mean from the point, and invert $\Sigma$.
      - $d^2 = (x - \mu)^\T \Sigma^{-1} (x - \mu)$.
      - $x - \mu = <<u>>$ and $\det \Sigma = <<D>>$.
    solution: |
      $$\Sigma^{-1} = \frac{1}{<<D>>} <<D*inv(Sigma)>>$$

      With $x - \mu = <<u>>$, this gives $d^2 = <<top>>/<<D>> <<equals(squared)>>$. The score is
      $\ln <<prior>> - \frac{1}{2} \ln <<D>> - \frac{1}{2} d^2 <<equals(score)>>$.

  - id: qda-prepare-covariances
    type: computed
    vars:
      covariances: >-
        [diag([between(2, 5), 1]), diag([between(1, 2), choice(2, 4, 5)]),
        choice([[3, 2], [2, 2]], [[2, 1], [1, 3]], [[2, -1], [-1, 1]], [[4, 2], [2, 2]],
        [[2, -2], [-2, 4]], [[5, 2], [2, 1]], [[3, -1], [-1, 2]], [[1, 1], [1, 3]])]
      inverses: '[inv(S) for S in covariances]'
      M: covariances[2]
      adjugate: '[[M[1][1], -M[0][1]], [-M[1][0], M[0][0]]]'
    question: |
      A QDA score needs the determinant and the inverse of each class's covariance. Three classes have

      $$\Sigma_1 = <<covariances[0]>>, \quad \Sigma_2 = <<covariances[1]>>$$

      $$\Sigma_3 = <<M>>$$
    parts:
      - name: determinants
        ask: Find the three determinants, in order.
        answer: '[S[0][0]*S[1][1] - S[0][1]^2 for S in covariances]'
        checks:
          - all(answer[c]*det(inverses[c]) == 1 for c in range(3))
        mistakes:
          - answer: '[S[0][0]*S[1][1] for S in covariances]'
            why: The product of the variances is the determinant only for a diagonal matrix.
      - name: second_inverse
        ask: Find $\Sigma_2^{-1}$.
        answer: inverses[1]
        checks:
          - answer @ covariances[1] == identity(2)
      - name: third_inverse
        ask: Find $\Sigma_3^{-1}$.
        answer: adjugate/determinants[2]
        checks:
          - answer @ M == identity(2)
        mistakes:
          - answer: '[[1/v for v in row] for row in M]'
            why: Taking reciprocals works only along the diagonal of a diagonal matrix.
    examples:
      - name: class-covariance-inverses
        given:
          covariances: [[[2, 0], [0, 1]], [[1, 0], [0, 2]], [[3, 2], [2, 2]]]
        expect:
          determinants: [2, 2, 2]
          inverses: [[[1/2, 0], [0, 1]], [[1, 0], [0, 1/2]], [[1, -1], [-1, 3/2]]]
    hints:
      - Two of the matrices are diagonal, which makes them easy.
      - >-
        The determinant is $ad - bc$. To invert, swap the diagonal entries, negate the other two
        and divide by the determinant.
      - $\det \Sigma_3 = <<M[0][0]>> \cdot <<M[1][1]>> - <<M[0][1]>>^2$
    solution: |
      By $ad - bc$, the determinants are <<determinants>>. A diagonal matrix is inverted entry by
      entry along its diagonal:

      $$\Sigma_2^{-1} = <<second_inverse>>$$

      For the third, swap the diagonal entries, negate the others and divide by the determinant:

      $$\Sigma_3^{-1} = <<third_inverse>>$$

  - id: qda-covariance-for-its-inverse
    type: pitfall
    question: >-
      A class has $\Sigma = \operatorname{diag}(4, 1)$, and a point has the offset
      $x - \mu = (2, 1)$. What is $d^2$ in the class's score?
    wrong: $4 \cdot 2^2 + 1 \cdot 1^2 = 17$
    right: $2^2/4 + 1^2/1 = 2$
    why: >-
      The distance uses $\Sigma^{-1}$, not $\Sigma$. An offset counts for less in a direction in
      which the class varies a lot.

  - id: qda-dropped-determinant
    type: pitfall
    question: Two Gaussian classes have equal priors and different covariances. Which class gets the point $x$?
    wrong: The one with the smaller Mahalanobis distance $d_c$.
    right: The one with the smaller $d_c^2 + \ln \det \Sigma_c$.
    why: >-
      A wide class spreads its probability thinly, and the determinant charges it for that. The
      term cancels only if the determinants are equal.

  - id: qda-three-class-posterior
    type: computed
    tags: [exam]
    vars:
      means: '[[between(1, 2), between(0, 1)], [-1, between(-1, 0)], [between(-1, 0), 2]]'
      covariances: >-
        [choice(1, 2)*identity(2), diag(choice([2, 1/2], [2, 1], [1, 4], [4, 1])),
        choice([[2, 1], [1, 1]], [[2, -1], [-1, 1]], [[1, 1], [1, 2]], [[2, 2], [2, 4]])]
      priors: choice([1/3, 1/3, 1/3], [1/2, 1/4, 1/4], [1/4, 1/2, 1/4], [1/5, 1/5, 3/5])
      x: '[between(0, 1), between(0, 1)]'
      offsets: '[x - m for m in means]'
      determinants: '[det(S) for S in covariances]'
      joint: '[priors[c]*pdf(MultivariateNormal(means[c], covariances[c]), x) for c in range(3)]'
    require:
      - x not in means
      - max(squared_distances) <= 6
      - sorted(posterior)[2] - sorted(posterior)[1] > 0.05
    question: |
      A QDA model has three classes.

      | Class | Prior | Mean | Covariance |
      | --- | --- | --- | --- |
      | 1 | $<<priors[0]>>$ | $<<means[0]>>$ | $<<covariances[0]>>$ |
      | 2 | $<<priors[1]>>$ | $<<means[1]>>$ | $<<covariances[1]>>$ |
      | 3 | $<<priors[2]>>$ | $<<means[2]>>$ | $<<covariances[2]>>$ |

      Classify $x = <<x>>$.
    parts:
      - name: squared_distances
        ask: Find the three squared Mahalanobis distances $d_c^2$.
        answer: '[dot(offsets[c], inv(covariances[c]) @ offsets[c]) for c in range(3)]'
        checks:
          - all(det(covariances[c] + outer(offsets[c], offsets[c])) == determinants[c]*(1 + answer[c]) for c in range(3))
        mistakes:
          - answer: '[dot(offsets[c], covariances[c] @ offsets[c]) for c in range(3)]'
            why: That uses $\Sigma_c$ where the distance needs $\Sigma_c^{-1}$.
      - name: scores
        ask: Find the scores $g_c = \ln \pi_c - \frac{1}{2} \ln \det \Sigma_c - \frac{1}{2} d_c^2$.
        answer: '[ln(priors[c]) - ln(determinants[c])/2 - squared_distances[c]/2 for c in range(3)]'
        tolerance: 0.01
        checks:
          - all(exp(answer[c]) == 2*pi*joint[c] for c in range(3))
      - name: posterior
        ask: Find the three posterior probabilities.
        answer: softmax(scores)
        tolerance: 0.005
        checks:
          - answer*sum(joint) == joint
        mistakes:
          - answer: scores/sum(scores)
            why: Scores are logarithms. Exponentiate them before you normalise.
      - name: winner
        ask: Give the number of the predicted class.
        answer: argmax(scores) + 1
        checks:
          - answer == argmax(joint) + 1
    examples:
      - name: qda-equal-priors
        given:
          means: [[1, 1], [-1, 0], [0, 2]]
          covariances: [[[1, 0], [0, 1]], [[2, 0], [0, 1/2]], [[2, 1], [1, 1]]]
          priors: [1/3, 1/3, 1/3]
          x: [0, 1]
        expect:
          determinants: [1, 1, 1]
          squared_distances: [1, 5/2, 2]
          scores: [-1.59861, -2.34861, -2.09861]
          posterior: [0.481024, 0.22722, 0.291756]
          winner: 1
    hints:
      - Take one class at a time, starting from its offset $x - \mu_c$.
      - $d_c^2 = (x - \mu_c)^\T \Sigma_c^{-1} (x - \mu_c)$, and the posterior is the softmax of the scores.
      - >-
        The offsets are $<<offsets[0]>>$, $<<offsets[1]>>$ and $<<offsets[2]>>$, the determinants are
        <<determinants>>, and $\Sigma_3^{-1} = <<inv(covariances[2])>>$.
    solution: |
      With $\Sigma_3^{-1} = <<inv(covariances[2])>>$:

      | $c$ | $x - \mu_c$ | $d_c^2$ | $\det \Sigma_c$ | $g_c$ |
      | --- | --- | --- | --- | --- |
      | 1 | $<<offsets[0]>>$ | $<<squared_distances[0]>>$ | $<<determinants[0]>>$ | $<<round(scores[0], 3)>>$ |
      | 2 | $<<offsets[1]>>$ | $<<squared_distances[1]>>$ | $<<determinants[1]>>$ | $<<round(scores[1], 3)>>$ |
      | 3 | $<<offsets[2]>>$ | $<<squared_distances[2]>>$ | $<<determinants[2]>>$ | $<<round(scores[2], 3)>>$ |

      The values $e^{g_c}$ are about <<[round(exp(g), 4) for g in scores]>>. Divided by their sum they
      are <<[round(p, 3) for p in posterior]>>, so class <<winner>> wins.

  # Fitting

  - id: gaussian-classifier-mle-formulas
    type: cloze
    text: |
      Class $c$ holds $N_c$ of the $N$ training points. The maximum-likelihood estimates for QDA,
      with sums over that class, are

      $$\begin{aligned}
      \hat\pi_c &= {{c1::N_c / N}} \\
      \hat\mu_c &= {{c2::\tfrac{1}{N_c} \textstyle\sum_i x_i}} \\
      \hat\Sigma_c &= {{c3::\tfrac{1}{N_c} \textstyle\sum_i (x_i - \hat\mu_c)(x_i - \hat\mu_c)^\T}}
      \end{aligned}$$
    wrong:
      c1: [$N / N_c$, $1 / N_c$, $(N_c + 1) / N$]
      c2:
        - $\tfrac{1}{N} \textstyle\sum_i x_i$
        - $\tfrac{1}{N_c - 1} \textstyle\sum_i x_i$
        - $\tfrac{1}{N - 1} \textstyle\sum_i x_i$
      c3:
        - $\tfrac{1}{N_c - 1} \textstyle\sum_i (x_i - \hat\mu_c)(x_i - \hat\mu_c)^\T$
        - $\tfrac{1}{N_c} \textstyle\sum_i (x_i - \hat\mu_c)^\T (x_i - \hat\mu_c)$
        - $\tfrac{1}{N_c - 1} \textstyle\sum_i (x_i - \hat\mu_c)^\T (x_i - \hat\mu_c)$

  - id: class-variance-divisor
    type: pitfall
    question: A class has the training values 2, 4 and 9. What is the maximum-likelihood estimate of its variance?
    wrong: $(9 + 1 + 16)/2 = 13$
    right: $(9 + 1 + 16)/3 \approx 8.67$
    why: >-
      Maximum likelihood divides by the class size $N_c$. The divisor $N_c - 1$ belongs to the
      unbiased estimate, which is a different one.

  - id: gaussian-classifier-from-samples
    type: computed
    tags: [exam]
    vars:
      centre: between(8, 14)
      spread: choice([-3, -1, 1, 3], [-2, -2, 1, 3], [-4, 0, 1, 3], [-3, -1, 0, 4], [-2, -1, 1, 2])
      low: centre + between(0, 2)
      samples: '[[centre + d for d in spread], [low, low + choice(2, 4)]]'
      priors: choice([1/2, 1/2], [2/3, 1/3])
      x: centre + between(0, 3)
      squares: '[sum((v - mean(s))^2 for v in s) for s in samples]'
      densities: '[pdf(Normal(mean(s), var=squares[c]/len(s)), x) for c, s in enumerate(samples)]'
      joint: '[priors[c]*densities[c] for c in range(2)]'
    require:
      - 0.03 < abs(posterior[0] - 1/2) < 0.45
    question: |
      Leaves of species 1 measure <<samples[0]>> cm, and leaves of species 2 measure <<samples[1]>> cm.
      Fit a Gaussian to each species by maximum likelihood, and classify a leaf of <<x>> cm. Use the
      priors $\pi_1 = <<fraction(priors[0])>>$ and $\pi_2 = <<fraction(priors[1])>>$.
    parts:
      - name: means
        ask: Find the two means.
        answer: '[mean(s) for s in samples]'
        checks:
          - all(sum(v - answer[c] for v in samples[c]) == 0 for c in range(2))
      - name: variances
        ask: Find the two variances.
        answer: '[squares[c]/len(samples[c]) for c in range(2)]'
        checks:
          - all(answer[c] + means[c]^2 == mean([v^2 for v in samples[c]]) for c in range(2))
        mistakes:
          - answer: '[squares[c]/(len(samples[c]) - 1) for c in range(2)]'
            why: Maximum likelihood divides by $N_c$, not by $N_c - 1$.
      - name: posterior
        ask: Find the two posterior probabilities.
        answer: joint/sum(joint)
        tolerance: 0.005
        checks:
          - answer == softmax([ln(priors[c]) - ln(variances[c])/2 - (x - means[c])^2/(2*variances[c]) for c in range(2)])
        mistakes:
          - answer: softmax([ln(priors[c]) - (x - means[c])^2/(2*variances[c]) for c in range(2)])
            why: The factor $1/\sigma_c$ is missing. It differs between the classes, so it does not cancel.
      - name: winner
        ask: Give the number of the predicted species.
        answer: argmax(posterior) + 1
        checks:
          - answer == (1 if densities[0]/densities[1] > priors[1]/priors[0] else 2)
    examples:
      - name: gaussian-1d-equal-priors
        given:
          samples: [[7, 9, 11, 13], [10, 12]]
          priors: [1/2, 1/2]
          x: 10
        expect:
          means: [10, 11]
          variances: [5, 1]
          densities: [0.178412, 0.241971]
          posterior: [0.424404, 0.575596]
          winner: 2
      - name: gaussian-1d-frequency-priors
        given:
          samples: [[7, 9, 11, 13], [10, 12]]
          priors: [2/3, 1/3]
          x: 10
        expect:
          means: [10, 11]
          variances: [5, 1]
          densities: [0.178412, 0.241971]
          posterior: [0.595904, 0.404096]
          winner: 1
    hints:
      - Fit each species from its own leaves alone, then compare prior times density at the new length.
      - $\hat\sigma_c^2 = \frac{1}{N_c} \sum_i (x_i - \hat\mu_c)^2$, and $P(c \mid x) \propto \pi_c \, \mathcal{N}(x \mid \hat\mu_c, \hat\sigma_c^2)$.
      - The squared deviations add up to <<squares[0]>> over four leaves, and to <<squares[1]>> over two.
    solution: |
      The means are <<means[0]>> and <<means[1]>>, and the variances are
      $<<squares[0]>>/4 = <<variances[0]>>$ and $<<squares[1]>>/2 = <<variances[1]>>$. At $x = <<x>>$:

      | Species | Density | Times prior | Posterior |
      | --- | --- | --- | --- |
      | 1 | <<round(densities[0], 4)>> | <<round(joint[0], 4)>> | <<round(posterior[0], 3)>> |
      | 2 | <<round(densities[1], 4)>> | <<round(joint[1], 4)>> | <<round(posterior[1], 3)>> |

      Species <<winner>> wins.

  - id: priors-can-flip-the-class
    type: truefalse
    tags: [exam]
    statement: With the class densities held fixed, a change of priors can change the class that a Gaussian classifier predicts for a point.
    answer: true
    reason: >-
      The score contains $\ln \pi_c$. Densities of 0.2 and 0.3 favour class 2 under equal priors, but
      priors of 0.8 and 0.2 give 0.16 against 0.06, and class 1 wins.
    claim: argmax([0.5*0.2, 0.5*0.3]) != argmax([0.8*0.2, 0.2*0.3])
    hints:
      - Write down the terms of a class's score.

  - id: nearest-mean-always-wins
    type: truefalse
    priority: 1
    tags: [exam]
    statement: With equal priors, QDA assigns each point to the class whose mean is nearest.
    answer: false
    reason: >-
      The spreads matter too. Between $\mathcal{N}(0, 1)$ and $\mathcal{N}(1, 9)$, the point $x = -4$ is
      nearer the first mean, but the wide second class gives it far more density.
    symbols: {x: real}
    assume:
      - abs(x) < abs(x - 1)
    claim: pdf(Normal(0, var=1), x) > pdf(Normal(1, var=9), x)
    hints:
      - Write down a class's score. Which of its terms are the same for all classes here?

  - id: unequal-variances-two-thresholds
    figures:
      densities:
        x: [-6, 8]
        x_label: $x$
        y_label: density
        curves:
          - y: pdf(Normal(0, var=1), x)
            label: class 1
          - y: pdf(Normal(1, var=6), x)
            label: class 2
      regions:
        x: [-6, 8]
        x_label: $x$
        y_label: density
        curves:
          - y: pdf(Normal(0, var=1), x)
            label: class 1
            shade: [-1.746, 1.346]
          - y: pdf(Normal(1, var=6), x)
            label: class 2
    question: |
      These two Gaussian classes have equal priors. Which values of $x$ go to class 2?

      ![A narrow density centred at 0 and a wide one centred at 1](figure:densities)
    answer: |
      **Both tails.** The narrow class wins only between the two crossings, near $-1.7$ and $1.3$.
      Unequal variances make the boundary equation quadratic, with two roots.

      ![The same densities, with the interval that class 1 wins shaded](figure:regions)

  # Linear discriminant analysis

  - id: lda-term
    type: definition
    term: linear discriminant analysis (LDA)
    definition: >-
      The classifier that models every class as a Gaussian with its own mean but one full
      covariance matrix shared by all, and applies Bayes' rule.

  - id: pooled-covariance-term
    type: definition
    term: pooled covariance
    definition: >-
      The single matrix $\sum_c \frac{N_c}{N} \hat\Sigma_c$ that measures the spread of all $N$
      training points, each around the mean of its own class.

  - id: pooled-variance-from-classes
    type: computed
    tags: [exam]
    vars:
      n1: choice(5, 10, 15, 20)
      n2: choice(10, 20, 30, 40)
      v1: between(2, 6)
      v2: between(7, 12)
    question: |
      Class 1 has <<n1>> points and class 2 has <<n2>>. The maximum-likelihood variances of their
      one feature are <<v1>> and <<v2>>. What is the maximum-likelihood estimate of the shared
      variance in LDA?
    answer: (n1*v1 + n2*v2)/(n1 + n2)
    checks:
      - n1*(1/answer - v1/answer^2) + n2*(1/answer - v2/answer^2) == 0
    mistakes:
      - answer: (v1 + v2)/2
        why: Each point counts once, so the larger class carries more weight.
      - answer: (n1*v1 + n2*v2)/(n1 + n2 - 2)
        why: That is the unbiased estimate. Maximum likelihood divides by $N$.
    hints:
      - Recover each class's sum of squared deviations.
      - $\hat\sigma^2 = (N_1 \hat\sigma_1^2 + N_2 \hat\sigma_2^2)/N$
      - The sums of squares are <<n1*v1>> and <<n2*v2>>, and $N = <<n1 + n2>>$.
    solution: |
      Weight each class's variance by its size:

      $$\hat\sigma^2 = <<substituted(answer)>> = <<answer>>$$

  - id: derive-lda-log-odds
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {x: real, mu_0: real, mu_1: real, sigma: positive, p: probability}
    vars:
      log_odds: >-
        ln(p) + ln(pdf(Normal(mu_1, sd=sigma), x)) - ln(1 - p) - ln(pdf(Normal(mu_0, sd=sigma), x))
    question: |
      Class 1 is $\mathcal{N}(\mu_1, \sigma^2)$ with prior $p$, and class 0 is
      $\mathcal{N}(\mu_0, \sigma^2)$ with prior $1 - p$. Show that

      $$\ln \frac{P(1 \mid x)}{P(0 \mid x)} = wx + b$$
    parts:
      - name: w
        ask: Give $w$.
        answer: (mu_1 - mu_0)/sigma^2
        checks:
          - answer == diff(log_odds, x)
      - name: b
        ask: Give $b$.
        answer: ln(p/(1 - p)) - (mu_1^2 - mu_0^2)/(2*sigma^2)
        checks:
          - w*x + answer == log_odds
        mistakes:
          - answer: (mu_0^2 - mu_1^2)/(2*sigma^2)
            why: That holds only for equal priors.
    hints:
      - Subtract the score of class 0 from that of class 1.
      - Expand $(x - \mu_0)^2 - (x - \mu_1)^2$ and see what happens to $x^2$.
    solution: |
      The normalising constants are equal and cancel, which leaves

      $$\ln \frac{p}{1 - p} + \frac{(x - \mu_0)^2 - (x - \mu_1)^2}{2\sigma^2}$$

      The numerator is $2(\mu_1 - \mu_0)x - (\mu_1^2 - \mu_0^2)$. The $x^2$ terms cancel only because
      the variance is shared. In several dimensions $x^\T \Sigma^{-1} x$ cancels in the same way.

  - id: lda-weight-formula
    type: cloze
    priority: 1
    text: |
      In two-class LDA the quadratic term {{c1::$x^\T \Sigma^{-1} x$}} cancels from the log-odds of
      class 1, which leaves $w^\T x + b$ with $w = {{c2::\Sigma^{-1} (\mu_1 - \mu_0)}}$.
    wrong:
      c1: ['$x^\T \Sigma\,x$', '$\mu_1^\T \Sigma^{-1} \mu_1$', '$\mu_1^\T \Sigma\,\mu_0$']
      c2:
        - $\Sigma\,(\mu_1 - \mu_0)$
        - $\Sigma^{-1} (\mu_1 + \mu_0)$
        - $\Sigma\,(\mu_1 + \mu_0)$
    notes: The intercept is $b = \ln(\pi_1/\pi_0) - \frac{1}{2} w^\T (\mu_0 + \mu_1)$.

  - id: lda-threshold-with-priors
    type: computed
    tags: [exam]
    vars:
      mu_0: between(40, 60, step=5)
      mu_1: mu_0 + choice(8, 10, 12, 16)
      sigma: between(3, 6)
      p: choice(0.1, 0.2, 0.25, 0.75, 0.8)
    require:
      - mu_0 < answer < mu_1
    question: |
      Eggs from young hens weigh <<mu_0>> g on average, and eggs from older hens <<mu_1>> g. Both
      weights are Gaussian with standard deviation <<sigma>> g, and older hens lay <<percent(p)>> of
      the eggs. Above what weight is an older hen the more probable source?
    answer: (mu_0 + mu_1)/2 + sigma^2/(mu_1 - mu_0)*ln((1 - p)/p)
    unit: g
    tolerance: 1 dp
    checks:
      - p*pdf(Normal(mu_1, sd=sigma), answer) == (1 - p)*pdf(Normal(mu_0, sd=sigma), answer)
    mistakes:
      - answer: (mu_0 + mu_1)/2
        why: The midpoint is the threshold only for equal priors.
      - answer: (mu_0 + mu_1)/2 - sigma^2/(mu_1 - mu_0)*ln((1 - p)/p)
        why: The threshold moves towards the rarer class, so that the commoner one gains ground.
    hints:
      - At the threshold, prior times density is the same for both classes.
      - $x^* = \frac{\mu_0 + \mu_1}{2} + \frac{\sigma^2}{\mu_1 - \mu_0} \ln \frac{\pi_0}{\pi_1}$, where class 1 is the older hens.
      - The midpoint is <<(mu_0 + mu_1)/2>>, $\sigma^2 = <<sigma^2>>$ and $\pi_0/\pi_1 = <<(1 - p)/p>>$.
    solution: |
      Equate the two scores. The $x^2$ terms cancel, and the priors shift the threshold from the
      midpoint towards the rarer class:

      $$x^* = <<(mu_0 + mu_1)/2>> + \frac{<<sigma^2>>}{<<mu_1 - mu_0>>} \ln \frac{<<1 - p>>}{<<p>>} \approx <<round(answer, 1)>>$$

  - id: lda-boundary-in-the-plane
    type: computed
    tags: [exam]
    vars:
      S: choice([[2, 1], [1, 1]], [[2, -1], [-1, 1]], [[1, 1], [1, 2]], [[2, 0], [0, 4]], [[3, 1], [1, 1]])
      mu_0: '[between(-1, 1), between(-1, 1)]'
      mu_1: mu_0 + [between(1, 3), between(-2, 2)]
      x: '[between(0, 2), between(-1, 2)]'
      middle: (mu_0 + mu_1)/2
    require:
      - 0 < abs(dot(w, x) + b) <= 3
    question: |
      Two equally likely Gaussian classes have the means $\mu_0 = <<mu_0>>$ and $\mu_1 = <<mu_1>>$,
      and share the covariance $\Sigma = <<S>>$. The log-odds of class 1 are $w^\T x + b$.
    parts:
      - name: w
        ask: Find $w$.
        answer: inv(S) @ (mu_1 - mu_0)
        checks:
          - mu_0 + S @ answer == mu_1
        mistakes:
          - answer: S @ (mu_1 - mu_0)
            why: That uses $\Sigma$ in place of $\Sigma^{-1}$.
          - answer: mu_1 - mu_0
            why: That ignores the covariance.
      - name: b
        ask: Find $b$.
        answer: -dot(w, middle)
        checks:
          - 2*answer == dot(mu_0, linsolve(S, mu_0)) - dot(mu_1, linsolve(S, mu_1))
      - name: posterior
        ask: Find the posterior probability of class 1 at $x = <<x>>$.
        answer: 1/(1 + exp(-(dot(w, x) + b)))
        checks:
          - answer*pdf(MultivariateNormal(mu_0, S), x) == (1 - answer)*pdf(MultivariateNormal(mu_1, S), x)
    hints:
      - With equal priors, the boundary passes through the midpoint of the means.
      - $w = \Sigma^{-1}(\mu_1 - \mu_0)$ and $b = -\frac{1}{2} w^\T (\mu_0 + \mu_1)$. Log-odds $a$ give the probability $1/(1 + e^{-a})$.
      - $\Sigma^{-1} = <<inv(S)>>$, $\mu_1 - \mu_0 = <<mu_1 - mu_0>>$, and the midpoint is $<<middle>>$.
    solution: |
      $$w = <<inv(S)>> <<matrix(mu_1 - mu_0)>> = <<matrix(w)>>$$

      The log-odds are zero at the midpoint $<<middle>>$, so $b = <<b>>$. At $x = <<x>>$ they are
      $<<dot(w, x) + b>>$, and

      $$P(1 \mid x) = \frac{1}{1 + e^{<<-(dot(w, x) + b)>>}} \approx <<sig(posterior, 3)>>$$

  - id: lda-pick-the-boundary
    type: choice
    tags: [exam]
    shuffle: false
    figures:
      classes:
        x: [-4, 4]
        y: [-3, 3]
        equal: true
        ticks: false
        curves:
          - {over: t, range: [0, 2*pi], x: -2 + sqrt(2)*cos(t), y: (cos(t) + sin(t))/sqrt(2), label: classes}
          - {over: t, range: [0, 2*pi], x: 2 + sqrt(2)*cos(t), y: (cos(t) + sin(t))/sqrt(2)}
        lines:
          - {x: [0, 0], y: [-3, 3], label: vertical}
          - {x: [-3, 3], y: [-3, 3], label: rising}
          - {x: [-3, 3], y: [3, -3], label: falling}
    question: |
      The ellipses are density contours of two equally likely Gaussian classes with a shared
      covariance. Which line is the decision boundary?

      ![Two ellipses side by side, both tilted upwards to the right, and three lines through their midpoint](figure:classes)
    choices:
      - text: The vertical line
        why: The perpendicular bisector of the means ignores the correlation between the features.
      - text: The rising line
        correct: true
        why: Its normal is $\Sigma^{-1}(\mu_1 - \mu_0)$, so it leans the way the ellipses do.
      - text: The falling line
        why: It leans against the ellipses, so more of each class would spill across it.

  - id: lda-priors-rotate-boundary
    type: truefalse
    tags: [exam]
    statement: In two-class LDA with fixed means and covariance, making one class more probable a priori rotates the decision boundary.
    answer: false
    reason: >-
      The direction $w = \Sigma^{-1}(\mu_1 - \mu_0)$ does not involve the priors. They enter only the
      intercept, so the boundary slides, parallel to itself, towards the class that became rarer.
    vars:
      Sigma: [[2, 1], [1, 3]]
      # The log-odds at three points under each of two priors. Their differences give the boundary's normal.
      scores: >-
        [[ln(p*pdf(MultivariateNormal([2, 3], Sigma), x)/((1 - p)*pdf(MultivariateNormal([0, 0], Sigma), x)))
        for x in [[0, 0], [1, 0], [0, 1]]] for p in [0.5, 0.9]]
    claim: (scores[0][1] - scores[0][0])/(scores[0][2] - scores[0][0]) != (scores[1][1] - scores[1][0])/(scores[1][2] - scores[1][0])
    hints:
      - The boundary is $w^\T x + b = 0$. Where do the priors enter $w$ and $b$?

  # The family of models

  - id: four-gaussian-classifiers
    type: cloze
    priority: 1
    text: |
      | Gaussian model | Covariance | Boundary |
      | --- | --- | --- |
      | QDA | {{c1::full, per class}} | {{c1::quadratic}} |
      | LDA | {{c2::full, shared}} | {{c2::linear}} |
      | Naive Bayes | {{c3::diagonal, per class}} | {{c3::quadratic}} |
      | Diagonal LDA | {{c4::diagonal, shared}} | {{c4::linear}} |
    notes: Sharing the covariance is what makes the boundary linear. Making it diagonal does not.

  - id: curved-boundary-which-models
    type: choice
    tags: [exam, lookalike]
    figures:
      boundary:
        x: [-4.2, 5.5]
        y: [-3.2, 3.2]
        equal: true
        ticks: false
        curves:
          - {over: t, range: [0, 2*pi], x: cos(t), y: sin(t), label: class 1}
          - {over: t, range: [0, 2*pi], x: 3 + 2*cos(t), y: 2*sin(t), label: class 2}
          - over: t
            range: [0, 2*pi]
            x: -1 + sqrt(4 + 8*ln(4)/3)*cos(t)
            y: sqrt(4 + 8*ln(4)/3)*sin(t)
            label: boundary
    question: |
      The plot shows a density contour of each class and the decision boundary. Which models can
      produce such a boundary from these two features?

      ![A narrow round class, a wide round class, and a circular boundary around the narrow one](figure:boundary)
    choices:
      - text: QDA
        correct: true
        why: Each class has its own covariance, so the quadratic terms survive.
      - text: Gaussian naive Bayes
        correct: true
        why: The covariances here are diagonal and differ by class, which is just its model.
      - text: LDA
        why: A shared covariance gives a straight boundary.
      - text: Diagonal LDA
        why: Its covariance is shared too, so its boundary is straight.

  - id: spherical-lda-is-nearest-mean
    type: truefalse
    tags: [exam]
    statement: If all Gaussian classes have equal priors and the same covariance $\sigma^2 I$, the most probable class is the one with the nearest mean.
    answer: true
    reason: >-
      The prior and determinant terms are the same for every class, which leaves
      $g_c = -\lVert x - \mu_c \rVert^2 / (2\sigma^2)$ plus a constant.
    symbols: {x: real, a: real, b: real, sigma: positive}
    instance: 2*sigma^2*(ln(pdf(Normal(a, sd=sigma), x)) - ln(pdf(Normal(b, sd=sigma), x))) == (x - b)^2 - (x - a)^2
    hints:
      - Put $\Sigma_c = \sigma^2 I$ into the score, and drop what all classes share.

  - id: qda-lda-parameter-count
    type: computed
    priority: 3
    vars:
      D: between(4, 20)
      K: between(2, 6)
    question: |
      A Gaussian classifier has <<K>> classes and <<D>> features. Count the free parameters in its
      covariance matrices alone.
    parts:
      - name: lda
        ask: How many are there in LDA?
        answer: D*(D + 1)/2
        checks:
          - answer == sum(range(1, D + 1))
        mistakes:
          - answer: D^2
            why: A covariance matrix is symmetric, so the entries below the diagonal are not free.
      - name: qda
        ask: How many in QDA?
        answer: K*lda
        checks:
          - answer == K*(D^2 - binomial(D, 2))
      - name: naive
        ask: How many in Gaussian naive Bayes?
        answer: K*D
        checks:
          - answer == qda - K*binomial(D, 2)
        mistakes:
          - answer: D
            why: That is diagonal LDA. In naive Bayes each class has its own variances.
    hints:
      - For each model, ask how many matrices there are, and whether they are full or diagonal.
      - A symmetric $D \times D$ matrix has $D(D + 1)/2$ free entries, and a diagonal one has $D$.
      - One full matrix has $<<D>> \cdot <<D + 1>>/2$ of them.
    solution: |
      LDA has one full matrix, with $<<D>> \cdot <<D + 1>>/2 = <<lda>>$ free entries. QDA has one per
      class, $<<K>> \cdot <<lda>> = <<qda>>$. Naive Bayes keeps only the diagonals,
      $<<K>> \cdot <<D>> = <<naive>>$. With few data, the smaller models often predict better.

  - id: alternatives-to-gaussian-classes
    question: Name three classifiers that do not assume Gaussian classes, and what each assumes in its place.
    answer: |
      - **Logistic regression:** the log-odds are linear in the features.
      - **Nearest neighbours:** nearby points tend to share a label.
      - **Discrete naive Bayes:** the features are discrete, and independent given the class.
