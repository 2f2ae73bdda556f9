bank: cardproof-ml
title: Naive Bayes
deck: 2 Bayesian methods::2.4 Naive Bayes
tags: [bayesian, naive-bayes]

functions:
  factors(rates, x): '[t if v == 1 else 1 - t for t, v in zip(rates, x)]'
  chance(rates, x): prod(pmf(Bernoulli(t), v) for t, v in zip(rates, x))
  entropy(ps): -sum(p*ln(p) for p in ps)

cards:
  # The model

  - id: class-conditional-independence-term
    type: definition
    term: class-conditional independence
    definition: >-
      The assumption that, once the label is known, the features carry no information about each
      other: $p(x \mid y) = \prod_j p(x_j \mid y)$.

  - id: naive-bayes-joint-formula
    type: cloze
    priority: 1
    text: |
      Naive Bayes with binary features, class priors $\pi_c$ and $\theta_{jc} = P(x_j = 1 \mid c)$ has

      $$P(c \mid x) \propto {{c1::\pi_c}} \prod_j {{c2::\theta_{jc}^{x_j} (1 - \theta_{jc})^{1 - x_j} }}$$
    wrong:
      c1: [$\ln \pi_c$, $1 - \pi_c$, $1/\pi_c$]
      c2:
        - $\theta_{jc}^{x_j}$
        - $\theta_{jc}^{1 - x_j} (1 - \theta_{jc})^{x_j}$
        - $\theta_{jc}^{x_j} (1 - \theta_{jc})^{x_j}$

  - id: naive-bayes-marginal-independence
    type: truefalse
    tags: [exam, lookalike]
    statement: Under a naive Bayes model, any two features satisfy $P(x_1, x_2) = P(x_1)\,P(x_2)$.
    answer: false
    reason: >-
      They are independent only within a class. If two words are both typical of spam, seeing one
      makes spam more probable, and so makes the other word more probable too.
    symbols: {p: probability, a: probability, b: probability}
    claim: p*a^2 + (1 - p)*b^2 == (p*a + (1 - p)*b)^2
    hints:
      - State the naive Bayes assumption exactly, and get $P(x_1, x_2)$ from it by summing over the classes.

  - id: naive-bayes-parameter-saving
    tags: [lookalike]
    question: >-
      With $D$ binary features, how many free parameters does $p(x \mid c)$ need for one class, in
      general and under naive Bayes?
    answer: >-
      In general $2^D - 1$, one for each pattern of features but the last. Under naive Bayes only
      $D$, one for each feature, which is why it can be fitted from few examples.

  - id: naive-bayes-absent-features-skipped
    type: pitfall
    priority: 1
    question: >-
      In binary naive Bayes, a class has $P(x_1 = 1 \mid c) = 0.8$ and $P(x_2 = 1 \mid c) = 0.9$.
      What is $P(x \mid c)$ for $x = (1, 0)$?
    wrong: $0.8$
    right: $0.8 \cdot (1 - 0.9) = 0.08$
    why: An absent feature is evidence too. It contributes the factor $1 - \theta_{jc}$.

  - id: naive-bayes-prior-omitted
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: |
      One message in ten is spam. The words "prize" and "urgent" appear in 60% and 50% of spam, and
      in 20% and 25% of genuine mail. A student applies naive Bayes to a message with both. Which
      step is the first to go wrong?
    choices:
      - text: Within each class, the two words are treated as independent.
        why: This is the naive Bayes assumption.
      - text: $P(x \mid \text{spam}) = 0.6 \cdot 0.5 = 0.3$
        why: This is the naive Bayes product, and it is right.
      - text: $P(x \mid \text{genuine}) = 0.2 \cdot 0.25 = 0.05$
        why: This is right too.
      - text: $P(\text{spam} \mid x) = 0.3/(0.3 + 0.05) \approx 0.86$
        correct: true
        why: The class priors are missing. With them it is $0.03/(0.03 + 0.045) = 0.4$.
      - text: No step goes wrong.

  - id: naive-bayes-predict-from-parameters
    type: computed
    tags: [exam]
    vars:
      share: choice(0.2, 0.3, 0.4, 0.6)
      priors: '[share, 1 - share]'
      theta: >-
        [[between(0.5, 0.9, step=0.1), between(0.4, 0.8, step=0.1), between(0.1, 0.4, step=0.1)],
        [between(0.1, 0.3, step=0.1), between(0.1, 0.5, step=0.1), between(0.5, 0.8, step=0.1)]]
      x: choice([1, 1, 0], [1, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 1])
    require:
      - 0.02 < abs(posterior[0] - 1/2) < 0.47
    question: |
      A naive Bayes filter sorts mail into spam (class 1, prior <<priors[0]>>) and genuine mail
      (class 2, prior <<priors[1]>>). The table gives the probability that each word is present.

      | Class | "prize" | "today" | "meeting" |
      | --- | --- | --- | --- |
      | 1 | <<theta[0][0]>> | <<theta[0][1]>> | <<theta[0][2]>> |
      | 2 | <<theta[1][0]>> | <<theta[1][1]>> | <<theta[1][2]>> |

      A message has $x = <<x>>$, where 1 means present and 0 absent.
    parts:
      - name: joint
        ask: Find $P(x, c)$ for the two classes.
        answer: '[priors[c]*prod(factors(theta[c], x)) for c in range(2)]'
        checks:
          - all(answer[c]/priors[c] == chance(theta[c], x) for c in range(2))
        mistakes:
          - answer: '[priors[c]*prod(theta[c][j] for j in range(3) if x[j] == 1) for c in range(2)]'
            why: Each absent word contributes a factor $1 - \theta_{jc}$.
          - answer: '[prod(factors(theta[c], x)) for c in range(2)]'
            why: Those are the likelihoods. Multiply each by its class prior.
      - name: posterior
        ask: Find the two posterior probabilities.
        answer: joint/sum(joint)
        tolerance: 0.002
        checks:
          - sum(answer) == 1
          - answer[0]*priors[1]*chance(theta[1], x) == answer[1]*priors[0]*chance(theta[0], x)
      - name: winner
        ask: Give the number of the predicted class.
        answer: argmax(joint) + 1
        checks:
          - answer == (1 if posterior[0] > 1/2 else 2)
    examples:
      - name: naive-bayes-given-parameters
        given:
          priors: [3/5, 2/5]
          theta: [[1/2, 1/2, 0], [0, 1/2, 0]]
          x: [1, 1, 0]
        expect:
          joint: [3/20, 0]
          posterior: [1, 0]
          winner: 1
    hints:
      - Every word contributes a factor, whether it is present or not.
      - $P(x, c) = \pi_c \prod_j \theta_{jc}^{x_j} (1 - \theta_{jc})^{1 - x_j}$
      - The word factors are <<factors(theta[0], x)>> for class 1, and <<factors(theta[1], x)>> for class 2.
    solution: |
      Take $\theta_{jc}$ for a present word and $1 - \theta_{jc}$ for an absent one:

      $$\begin{aligned}
      P(x, 1) &= <<priors[0]>> \cdot <<factors(theta[0], x)[0]>> \cdot <<factors(theta[0], x)[1]>> \cdot <<factors(theta[0], x)[2]>> = <<joint[0]>> \\
      P(x, 2) &= <<priors[1]>> \cdot <<factors(theta[1], x)[0]>> \cdot <<factors(theta[1], x)[1]>> \cdot <<factors(theta[1], x)[2]>> = <<joint[1]>>
      \end{aligned}$$

      Dividing by their sum, <<sum(joint)>>, gives <<round(posterior[0], 3)>> and
      <<round(posterior[1], 3)>>. Class <<winner>> wins.

  # Fitting and smoothing

  - id: naive-bayes-mle-formulas
    type: cloze
    text: |
      Of $N$ training examples, $N_c$ are in class $c$, and $N_{jc}$ of those have feature $j$ present.
      The maximum-likelihood estimates for naive Bayes are $\hat\pi_c = {{c1::N_c/N}}$ and
      $\hat\theta_{jc} = {{c2::N_{jc}/N_c}}$.

  - id: naive-bayes-method
    type: steps
    question: How do you train a binary naive Bayes classifier and apply it to an input $x$?
    steps:
      - Count the examples in each class, and how many of them have each feature.
      - Turn the counts into $\hat\pi_c$ and $\hat\theta_{jc}$, adding pseudocounts if you smooth.
      - For each class, pick $\hat\theta_{jc}$ where $x_j = 1$ and $1 - \hat\theta_{jc}$ where $x_j = 0$.
      - Multiply those factors together with $\hat\pi_c$.
      - Divide by the sum over the classes, and predict the largest.

  - id: naive-bayes-fit-and-predict
    type: computed
    tags: [exam]
    vars:
      labels: choice([1, 1, 1, 2, 2, 2, 2], [1, 1, 1, 1, 2, 2, 2], [1, 1, 1, 1, 1, 2, 2])
      features: '[[between(0, 1), between(0, 1)] for _ in range(7)]'
      pseudocount: choice(0, 1)
      x: '[between(0, 1), between(0, 1)]'
      groups: '[[f for f, c in zip(features, labels) if c == k] for k in [1, 2]]'
      sizes: '[len(g) for g in groups]'
      present: '[[sum(f[j] for f in g) for j in range(2)] for g in groups]'
      priors: '[(n + pseudocount)/(7 + 2*pseudocount) for n in sizes]'
      rates: '[[(k + pseudocount)/(sizes[c] + 2*pseudocount) for k in present[c]] for c in range(2)]'
      terms: '[[fraction(t) for t in factors(rates[c], x)] for c in range(2)]'
    require:
      - all(t > 0 for t in terms[0])
      - priors[0]*prod(terms[0]) != priors[1]*prod(terms[1])
    question: |
      Seven support tickets are labelled urgent (class 1) or routine (class 2). The feature $x_1$
      is 1 if a ticket mentions an outage, and $x_2$ is 1 if it has an attachment.

      <<table([concat(["x₁"], [f[0] for f in features]), concat(["x₂"], [f[1] for f in features])], header=concat(["Class"], labels))>>

      Fit naive Bayes <<"by maximum likelihood, with no smoothing" if pseudocount == 0 else "with add-one smoothing of both the class and the feature counts">>,
      and classify $x = <<x>>$.
    parts:
      - name: theta
        ask: Find the matrix of $P(x_j = 1 \mid c)$, with a row for each class.
        answer: rates
        checks:
          - all(answer[c][j] == mean(concat([f[j] for f in groups[c]], [0, 1][:2*pseudocount])) for c in range(2) for j in range(2))
        mistakes:
          - answer: '[[(k + pseudocount)/(7 + 2*pseudocount) for k in row] for row in present]'
            why: Each row is conditional on its class, so use the size of that class, not all seven tickets.
      - name: joint
        ask: Find $P(x, c)$ for the two classes.
        answer: '[priors[c]*prod(terms[c]) for c in range(2)]'
        checks:
          - all(answer[c] == chance(theta[c], x)*(count(labels, c + 1) + pseudocount)/(len(labels) + 2*pseudocount) for c in range(2))
        mistakes:
          - answer: '[prod(terms[c]) for c in range(2)]'
            why: Those are the likelihoods. Multiply each by its class prior.
      - name: posterior
        ask: Find the two posterior probabilities.
        answer: joint/sum(joint)
        tolerance: 0.002
        checks:
          - sum(answer) == 1
          - answer[0]*priors[1]*chance(theta[1], x) == answer[1]*priors[0]*chance(theta[0], x)
      - name: winner
        ask: Give the number of the predicted class.
        answer: argmax(joint) + 1
        checks:
          - answer == (1 if posterior[0] > 1/2 else 2)
    examples:
      - name: naive-bayes-zero-count
        given:
          labels: [1, 1, 2, 2, 1, 1, 2]
          features: [[1, 1], [0, 0], [1, 1], [1, 0], [0, 1], [1, 0], [1, 1]]
          pseudocount: 0
          x: [0, 1]
        expect:
          priors: [4/7, 3/7]
          theta: [[1/2, 1/2], [1, 2/3]]
          joint: [1/7, 0]
          posterior: [1, 0]
          winner: 1
      - name: naive-bayes-both-present
        given:
          labels: [1, 1, 1, 2, 2, 2, 2]
          features: [[1, 1], [1, 0], [0, 1], [0, 0], [1, 0], [0, 0], [0, 1]]
          pseudocount: 0
          x: [1, 1]
        expect:
          priors: [3/7, 4/7]
          theta: [[2/3, 2/3], [1/4, 1/4]]
          joint: [4/21, 1/28]
          posterior: [16/19, 3/19]
          winner: 1
      - name: naive-bayes-smoothed
        given:
          labels: [1, 1, 1, 2, 2, 2, 2]
          features: [[1, 1], [1, 0], [0, 1], [0, 0], [1, 0], [0, 0], [0, 1]]
          pseudocount: 1
          x: [1, 1]
        expect:
          priors: [4/9, 5/9]
          theta: [[3/5, 3/5], [1/3, 1/3]]
          joint: [4/25, 5/81]
          posterior: [324/449, 125/449]
          winner: 1
    hints:
      - Split the tickets by class, and count within each class.
      - With a pseudocount $a$ (here <<pseudocount>>), $\hat\theta_{jc} = \frac{N_{jc} + a}{N_c + 2a}$ and $\hat\pi_c = \frac{N_c + a}{N + 2a}$.
      - The classes hold <<sizes[0]>> and <<sizes[1]>> tickets, and the counts $N_{jc}$ are $<<present>>$, a row for each class.
    solution: |
      The classes hold <<sizes[0]>> and <<sizes[1]>> tickets, with the feature counts
      $<<present[0]>>$ and $<<present[1]>>$. <<"Dividing by the class sizes" if pseudocount == 0 else "Adding 1 to each count and 2 to each class size">> gives

      $$\hat\theta = <<[[fraction(t) for t in row] for row in theta]>>$$

      Multiply each prior by $\hat\theta_{jc}$ where $x_j = 1$, and by $1 - \hat\theta_{jc}$ where $x_j = 0$:

      $$\begin{aligned}
      P(x, 1) &= <<priors[0]>> \cdot <<terms[0][0]>> \cdot <<terms[0][1]>> = <<fraction(joint[0])>> \\
      P(x, 2) &= <<priors[1]>> \cdot <<terms[1][0]>> \cdot <<terms[1][1]>> = <<fraction(joint[1])>>
      \end{aligned}$$

      Normalised, these are $<<fraction(posterior[0])>>$ and $<<fraction(posterior[1])>>$, so class <<winner>> wins.

  - id: naive-bayes-one-zero-erases-class
    type: truefalse
    tags: [exam]
    statement: >-
      In unsmoothed naive Bayes, one word that never occurred in a class's training texts rules that
      class out for any text that contains it, whatever the other words say.
    answer: true
    reason: Its estimate is $\hat\theta_{jc} = 0$, and one zero factor makes the whole product zero.
    symbols: {a: probability, b: probability}
    instance: all(prod(factors([0, a, b], [1, u, v])) == 0 for u in [0, 1] for v in [0, 1])
    hints:
      - What is that word's maximum-likelihood estimate in the class, and how does it enter the score?

  - id: laplace-smoothing-term
    type: definition
    term: Laplace (add-one) smoothing
    definition: >-
      Estimating probabilities as if every possible outcome had been seen once more than it was,
      so that none of them is zero.

  - id: naive-bayes-smoothed-formulas
    type: cloze
    priority: 1
    text: |
      Add-one smoothing for binary naive Bayes, with $N$ examples in $K$ classes, where $N_{jc}$ of
      the $N_c$ in class $c$ have feature $j$:

      $$\hat\theta_{jc} = {{c1::\frac{N_{jc} + 1}{N_c + 2} }}, \quad \hat\pi_c = {{c2::\frac{N_c + 1}{N + K} }}$$
    notes: The denominator grows by the number of possible outcomes.

  - id: naive-bayes-smooth-the-counts
    type: computed
    tags: [exam]
    vars:
      K: between(3, 6)
      N: choice(40, 50, 60, 80)
      n: between(6, 18)
      k: choice(0, 0, 2, 3, 4)
    question: |
      A naive Bayes model sorts articles into <<K>> topics by the presence of words. Of <<N>> training
      articles, <<n>> are about sport, and <<k if k > 0 else "none">> of those contain the word "budget".
      Use add-one smoothing.
    parts:
      - name: theta
        ask: Estimate $P(\text{budget present} \mid \text{sport})$.
        answer: (k + 1)/(n + 2)
        checks:
          - answer == mean(Beta(1 + k, 1 + n - k))
        mistakes:
          - answer: (k + 1)/(n + 1)
            why: Present and absent each gain a count, so the total grows by 2.
          - answer: (k + 1)/(n + K)
            why: The word has two outcomes, however many topics there are.
      - name: prior
        ask: Estimate $P(\text{sport})$.
        answer: (n + 1)/(N + K)
        checks:
          - answer == mean(Beta(1 + n, K - 1 + N - n))
        mistakes:
          - answer: (n + 1)/(N + 2)
            why: Each of the <<K>> topics gains a count.
    hints:
      - For each estimate, ask how many outcomes there are. Each one gains a count.
      - $\hat\theta_{jc} = \frac{N_{jc} + 1}{N_c + 2}$ and $\hat\pi_c = \frac{N_c + 1}{N + K}$
      - Here $N_{jc} = <<k>>$, $N_c = <<n>>$, $N = <<N>>$ and $K = <<K>>$.
    solution: |
      The word is present or absent, which makes two outcomes:

      $$\hat\theta = <<substituted(theta)>> = <<fraction(theta)>>$$

      The topic has <<K>> outcomes:

      $$\hat\pi = <<substituted(prior)>> = <<fraction(prior)>>$$

  - id: flat-prior-map-smooths
    type: truefalse
    tags: [exam, lookalike]
    statement: Add-one smoothing of a binary feature is the MAP estimate under a $\mathrm{Beta}(1, 1)$ prior.
    answer: false
    reason: >-
      That prior is flat, so its MAP estimate is the unsmoothed $N_{jc}/N_c$. Add-one smoothing is the
      posterior *mean* under $\mathrm{Beta}(1, 1)$.
    symbols: {k: natural, m: natural}
    claim: mode(Beta(1 + k, 1 + m)) == (k + 1)/(k + m + 2)
    hints:
      - Write down the Beta posterior, and find its mode.

  - id: add-one-pulls-towards-half
    type: truefalse
    tags: [exam]
    statement: Add-one smoothing never moves the estimate for a binary feature further from $1/2$.
    answer: true
    reason: >-
      The smoothed value is a weighted average of $N_{jc}/N_c$ and $1/2$, with weights in the ratio
      $N_c : 2$. The pull fades as the class grows.
    symbols: {k: nonnegative, n: natural}
    claim: ((k + 1)/(n + 2) - 1/2)^2 <= (k/n - 1/2)^2
    hints:
      - Subtract $1/2$ from $k/n$ and from $(k + 1)/(n + 2)$, and compare the results.

  # Working in logarithms

  - id: underflow-term
    type: definition
    term: underflow (in floating point)
    definition: >-
      The rounding to zero of a number too small for floating-point arithmetic, such as a product
      of thousands of probabilities.

  - id: naive-bayes-log-score
    type: cloze
    text: |
      To avoid {{c1::underflow}}, binary naive Bayes compares the classes by the log score
      $\ln \pi_c + \sum_j s_j$, where

      $$s_j = {{c2::x_j \ln \theta_{jc} + (1 - x_j) \ln(1 - \theta_{jc})}}$$
    wrong:
      c1: [overflow, overfitting, zero counts]
      c2:
        - $x_j \ln \theta_{jc}$
        - $x_j \ln \theta_{jc} - (1 - x_j) \ln(1 - \theta_{jc})$
        - $(1 - x_j) \ln \theta_{jc} + x_j \ln(1 - \theta_{jc})$
    notes: The logarithm is increasing, so the same class wins.

  - id: posterior-from-tiny-log-scores
    type: computed
    vars:
      top: between(-990, -800, step=10)
      gaps: shuffled([0, between(1, 2), between(3, 4)])
      scores: '[top - g for g in gaps]'
      total: sum(exp(-g) for g in gaps)
    question: |
      For a long document, naive Bayes gives three classes the scores $\ln P(x, c) = <<scores>>$.
      Exponentiating them underflows to zero. What is the posterior probability of the best class?
    answer: 1/total
    checks:
      - answer == max(softmax(scores))
    mistakes:
      - answer: top/sum(scores)
        why: That normalises the logarithms. It is the probabilities that must add up to 1.
    hints:
      - Only the differences between the scores matter.
      - Subtract the largest score from each, then exponentiate and normalise.
      - The shifted scores are $<<-gaps>>$.
    solution: |
      Subtracting the largest score divides every $P(x, c)$ by the same factor, and leaves $<<-gaps>>$. So

      $$P(\text{best} \mid x) = \frac{1}{1 + e^{<<-sorted(gaps)[1]>>} + e^{<<-max(gaps)>>}} \approx <<sig(answer, 3)>>$$

  - id: naive-bayes-duplicate-feature
    type: truefalse
    tags: [exam]
    statement: Entering the same informative feature twice leaves the naive Bayes posterior unchanged.
    answer: false
    reason: >-
      The model treats the copy as independent evidence and applies its likelihood ratio twice. This
      is why features that are correlated within a class tend to make naive Bayes overconfident.
    symbols: {p: probability, a: probability, b: probability}
    claim: p*a^2/(p*a^2 + (1 - p)*b^2) == p*a/(p*a + (1 - p)*b)
    hints:
      - Write the posterior odds as a product, with one factor for each feature.

  # Choosing features

  - id: feature-selection-term
    type: definition
    term: feature selection
    definition: >-
      Keeping only the inputs that help most to predict the label, and discarding the rest, to cut
      cost and overfitting.

  - id: mutual-information-term
    type: definition
    term: mutual information
    definition: >-
      The average amount by which observing one variable reduces the uncertainty (entropy) about
      another. It is zero exactly when the two are independent.

  - id: mutual-information-formula
    type: cloze
    priority: 1
    text: |
      The mutual information of two discrete variables is

      $$I(X; Y) = \sum_{x, y} {{c1::p(x, y)}} \ln {{c2::\frac{p(x, y)}{p(x)\,p(y)} }}$$
    wrong:
      c1: ['$p(x)\,p(y)$', $p(x \mid y)$, $p(y \mid x)$]
      c2: ['$\frac{p(x)\,p(y)}{p(x, y)}$', '$\frac{p(x, y)}{p(x)}$', '$\frac{p(x)}{p(x, y)}$']
    notes: Natural logarithms give nats, and base 2 gives bits. A cell with $p(x, y) = 0$ adds nothing.

  - id: mutual-information-of-a-word
    type: computed
    tags: [exam]
    vars:
      share: choice(0.2, 0.3, 0.4, 0.5)
      a: between(0.5, 0.9, step=0.1)
      b: between(0.1, 0.4, step=0.1)
      cells: '[share*a, (1 - share)*b, share*(1 - a), (1 - share)*(1 - b)]'
      q: cells[0] + cells[1]
      products: '[q*share, q*(1 - share), (1 - q)*share, (1 - q)*(1 - share)]'
      terms: '[p*ln(p/r) for p, r in zip(cells, products)]'
    require:
      - a - b >= 0.3
    question: |
      The table gives the joint probabilities of a word's presence and a message's class.

      | | Spam | Genuine |
      | --- | --- | --- |
      | Present | <<cells[0]>> | <<cells[1]>> |
      | Absent | <<cells[2]>> | <<cells[3]>> |

      What is their mutual information, using natural logarithms?
    answer: sum(terms)
    unit: nats
    tolerance: 0.001
    checks:
      - answer == entropy([q, 1 - q]) - share*entropy([a, 1 - a]) - (1 - share)*entropy([b, 1 - b])
    mistakes:
      - answer: terms[0] + terms[1]
        why: The sum runs over all four cells, those where the word is absent included.
      - answer: sum(terms)/ln(2)
        why: That is in bits, from logarithms to base 2.
    hints:
      - Compare each cell with what it would be under independence.
      - $I = \sum_{x, y} p(x, y) \ln \frac{p(x, y)}{p(x)\,p(y)}$
      - $P(\text{present}) = <<q>>$ and $P(\text{spam}) = <<share>>$, so the first term is $<<cells[0]>> \ln \frac{<<cells[0]>>}{<<products[0]>>}$.
    solution: |
      The marginals are $P(\text{present}) = <<q>>$ and $P(\text{spam}) = <<share>>$. Cell by cell:

      | $p(x, y)$ | $p(x)\,p(y)$ | Term |
      | --- | --- | --- |
      | <<cells[0]>> | <<products[0]>> | $<<round(terms[0], 4)>>$ |
      | <<cells[1]>> | <<products[1]>> | $<<round(terms[1], 4)>>$ |
      | <<cells[2]>> | <<products[2]>> | $<<round(terms[2], 4)>>$ |
      | <<cells[3]>> | <<products[3]>> | $<<round(terms[3], 4)>>$ |

      The terms add up to $I \approx <<round(answer, 3)>>$ nats.

  - id: equal-rates-give-no-information
    type: truefalse
    tags: [exam]
    statement: A word that appears in 95% of the texts of every class has zero mutual information with the class.
    answer: true
    reason: >-
      With the same $\theta$ in every class, the word is independent of the class, so every term
      holds $\ln 1 = 0$. Being frequent does not make a word informative.
    symbols: {p: probability}
    instance: >-
      sum(c*t*ln(c*t/(c*(p*t + (1 - p)*t))) for c in [p, 1 - p] for t in [0.95, 0.05]) == 0
    hints:
      - Compare $p(x, y)$ with $p(x)\,p(y)$ for this word.

  - id: mutual-information-negative
    type: truefalse
    tags: [exam]
    statement: A word whose presence makes spam less probable has negative mutual information with the class.
    answer: false
    reason: >-
      Single terms of the sum can be negative, but the total never is. Mutual information measures
      the strength of a dependence and has no direction.
    # Half of the mail is spam, and the word is in 10% of that and in 50% of the rest.
    claim: entropy([0.3, 0.7]) - (entropy([0.1, 0.9]) + entropy([0.5, 0.5]))/2 < 0
    hints:
      - What happens to the sum if you swap the names "present" and "absent"?

  - id: single-feature-ranking-misses-pairs
    type: truefalse
    priority: 3
    tags: [exam]
    statement: Two features that each have zero mutual information with the label can together determine it.
    answer: true
    reason: >-
      Let $x_1$ and $x_2$ be independent fair bits, and let the label say whether they differ. Ranking
      features one at a time would discard both.
    # Whichever value either bit has, the two differ in half of the cases.
    claim: all(mean([x[0] != x[1] for x in cartesian([0, 1], [0, 1]) if x[j] == v]) == 1/2 for j in [0, 1] for v in [0, 1])
    hints:
      - Take two independent fair bits, and try the logical functions of them as the label.
