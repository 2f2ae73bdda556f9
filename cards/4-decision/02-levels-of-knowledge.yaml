bank: cardproof-ml
title: Levels of knowledge
deck: 4 Decision theory::4.2 Levels of knowledge
tags: [decision, levels-of-knowledge]

cards:
  - id: five-levels-of-knowledge
    type: matching
    priority: 1
    question: Match what you have for a classification problem with the method that uses all of it.
    pairs:
      - {left: The priors and the class densities, right: Apply the Bayes decision rule directly}
      - {left: 'Labelled data, and the family of the densities', right: Estimate the densities' parameters}
      - {left: 'Labelled data, and the form of the boundary', right: Fit the discriminant's coefficients}
      - {left: Labelled data alone, right: Estimate the densities nonparametrically}
      - {left: Unlabelled data alone, right: 'Cluster, or fit a mixture'}

  - id: known-distributions-need-no-data
    type: truefalse
    tags: [exam]
    statement: If the priors and the density of each class are known exactly, the best classifier can be built with no training data at all.
    answer: true
    reason: Bayes' rule gives the exact posteriors, and the best decision follows from them. Data have nothing left to teach.
    hints:
      - List the quantities that the Bayes decision rule uses.

  - id: known-distributions-are-typical
    type: truefalse
    tags: [exam]
    statement: >-
      Bayes' decision rule is sure to reach the Bayes error even when its class densities are not known in
      advance, but estimated from a finite sample.
    answer: false
    reason: >-
      The guarantee is for the true priors and densities. Estimated ones generally put the boundary a little
      off, and the Bayes error is then only a lower bound.
    hints:
      - Sketch two Gaussian classes. How does the threshold depend on the estimated means?

  - id: known-distributions-no-errors
    type: truefalse
    tags: [exam]
    statement: Exact knowledge of the priors and the class densities is enough to classify without error.
    answer: false
    reason: Where the densities overlap, one $x$ can come from either class. Full knowledge reaches the Bayes error, which need not be zero.
    # The least error with one binary feature, which is 1 with probability a or b by class.
    symbols: {p: probability, a: probability, b: probability}
    claim: min(p*a, (1 - p)*b) + min(p*(1 - a), (1 - p)*(1 - b)) == 0
    hints:
      - Sketch two Gaussian class densities, and mark the best threshold.

  - id: level-known-family
    type: choice
    tags: [exam]
    question: |
      You have labelled eggs of two species, and know that egg length is Gaussian within each
      species, but not with which means and variances. Which approach makes full use of what you know?
    choices:
      - text: Estimate each class's parameters, and put the fitted densities into Bayes' rule.
        correct: true
      - text: Apply the Bayes decision rule directly, with no use of the data.
        why: That needs the means and variances too.
      - text: Build a histogram of each class, and put those into Bayes' rule.
        why: That works, but ignores the known family and so needs more data.
      - text: Cluster the lengths into two groups, and name each group.
        why: That throws the labels away.

  - id: level-known-discriminant-form
    question: |
      You have labelled data and no idea of the class densities, but good reason to think that
      the best decision boundary is a hyperplane. What do you learn from the data?
    answer: The coefficients $w$ and $b$ of the discriminant $g(x) = w^\T x + b$, directly. No density is estimated.

  - id: family-or-discriminant-form
    tags: [lookalike]
    question: Knowing the family of the class densities and knowing the form of the discriminant both leave some numbers to be fitted. How do they differ?
    answer: |
      With a **known family**, the numbers describe how each class's data are distributed, and the
      boundary follows. With a **known form**, they describe only the boundary.

  - id: level-labelled-data-only
    question: You have plenty of labelled examples, but know neither the family of the class densities nor the form of the boundary. How can you still use Bayes' rule?
    answer: Estimate each class's density nonparametrically, with a histogram, kernels or nearest neighbours, and use the estimates in place of the true densities.

  - id: histogram-density-classifier
    type: computed
    tags: [exam]
    vars:
      n1: choice(100, 200, 250)
      n2: choice(40, 50, 80)
      k1: between(8, 30, step=2)
      k2: between(5, 19, step=2)
      width: choice(2, 4, 5)
    question: |
      A training set has <<n1>> oak leaves and <<n2>> beech leaves. A new leaf's length $x$ falls
      in a histogram bin <<width>> mm wide that holds <<k1>> of the oak leaves and <<k2>> of the
      beech leaves. Take the class shares of the training set as the priors.
    parts:
      - name: density
        ask: Estimate the density $p(x \mid \text{oak})$.
        answer: k1/(n1*width)
        unit: per mm
        checks:
          # The bar's area and the share of the oak leaves outside it make up the whole.
          - answer*width + (n1 - k1)/n1 == 1
        mistakes:
          - answer: k1/n1
            why: That is the probability of the bin. Divide it by the width to get a density.
      - name: posterior
        ask: Estimate $P(\text{oak} \mid x)$.
        answer: k1/(k1 + k2)
        checks:
          - answer == density*n1/(n1 + n2) / (density*n1/(n1 + n2) + k2/(n2*width)*n2/(n1 + n2))
        mistakes:
          - answer: (k1/n1)/(k1/n1 + k2/n2)
            why: That treats the two classes as equally common.
    hints:
      - The area of a histogram's bar is the share of the class that falls in the bin.
      - $\hat{p}(x \mid c) = k_c/(n_c h)$ for a bin of width $h$. Then use Bayes' rule with the priors $n_c/n$.
      - $\hat{p}(x \mid \text{oak}) = <<substituted(density)>>$, and in Bayes' rule everything but the two bin counts cancels.
    solution: |
      The density is $<<substituted(density)>> = <<density>>$ per mm. For each class, density times prior is
      $$\frac{k_c}{n_c h} \cdot \frac{n_c}{n} = \frac{k_c}{nh}$$
      so the posterior is the oak's share of the bin, $<<substituted(posterior)>> <<equals(posterior)>>$.

  - id: level-unlabelled-data
    type: cloze
    text: |
      When the training examples have no labels, classes can still be sought by
      {{c1::clustering::grouping}} the examples, or by fitting a {{c2::mixture}} model with one
      component for each class.
    wrong:
      c2: [regression, discriminative, nearest-neighbour]

  - id: clusters-do-not-name-classes
    type: truefalse
    tags: [exam]
    statement: Even when unlabelled data fall into two perfectly separate clusters, they cannot show which cluster is which class.
    answer: true
    reason: Swapping the two names leaves the distribution of the data unchanged. It takes a label, or outside knowledge, to attach them.
    hints:
      - Write down the distribution of the unlabelled data under each way of naming the clusters.
