bank: cardproof-ml
title: Rules and risk
deck: 4 Decision theory::4.3 Rules and risk
tags: [decision, rules-and-risk]

cards:
  - id: class-conditional-density-term
    type: definition
    term: class-conditional density
    definition: The distribution $p(x \mid c_j)$ of the features among the objects of one category, read as a function of $x$.

  - id: class-posterior-ingredients
    type: cloze
    text: |
      For a class $c_j$ and an observation $x$, the prior is {{c1::$P(c_j)$}}, the likelihood is
      {{c2::$p(x \mid c_j)$}}, and the posterior is their product divided by
      {{c3::$p(x) = \sum_k p(x \mid c_k) P(c_k)$}}.

  - id: likelihoods-sum-over-classes
    type: truefalse
    tags: [exam]
    statement: For a fixed observation $x$, the likelihoods $p(x \mid c_j)$ add up to 1 over the classes.
    answer: false
    reason: Each sums or integrates to 1 over $x$, with its class fixed. It is the posteriors $P(c_j \mid x)$ that add up to 1 over the classes.
    symbols: {p: probability, q: probability}
    claim: pmf(Bernoulli(p), 1) + pmf(Bernoulli(q), 1) == 1
    hints:
      - Over which of its two arguments is $p(x \mid c_j)$ normalised?

  - id: discriminant-function-term
    type: definition
    term: discriminant function
    definition: A score $g_i(x)$, one for each class or action, such that the classifier picks whichever scores highest.

  - id: three-rules-discriminants
    type: cloze
    priority: 1
    tags: [lookalike]
    text: |
      A classifier picks $\arg\max_i g_i(x)$. The ML rule uses $g_i = {{c1::p(x \mid c_i)}}$, the
      MAP rule $g_i = {{c2::P(c_i \mid x)}}$, and the Bayes (minimum-risk) rule
      $g_i = {{c3::-R(\alpha_i \mid x)}}$.

  - id: ml-class-as-most-probable
    type: pitfall
    priority: 1
    question: An observation has $p(x \mid c_1) > p(x \mid c_2)$. Which class is the more probable?
    wrong: $c_1$, since it has the larger likelihood.
    right: It depends on the priors. Compare $p(x \mid c_1) P(c_1)$ with $p(x \mid c_2) P(c_2)$.
    why: A rare class can explain $x$ better and still be the less probable source.

  - id: ml-against-map-decision
    type: computed
    tags: [exam]
    vars:
      prior: choice(0.05, 0.1, 0.2, 0.3, 0.7, 0.8, 0.9, 0.95)
      like_drone: between(0.1, 0.9, step=0.1)
      like_bird: between(0.1, 0.9, step=0.1)
      drone: like_drone*prior
      bird: like_bird*(1 - prior)
    require:
      - like_drone != like_bird
      - drone != bird
    question: |
      Of the objects that a radar tracks, <<percent(prior)>> are drones and the rest are birds. An
      echo $x$ has $p(x \mid \text{drone}) = <<like_drone>>$ and $p(x \mid \text{bird}) = <<like_bird>>$.
    parts:
      - name: by_ml
        ask: What does the maximum-likelihood (ML) rule decide?
        answer: label("drone") if like_drone > like_bird else label("bird")
        options: [drone, bird]
        checks:
          - (answer == "drone") == (like_drone/(like_drone + like_bird) > 1/2)
      - name: by_map
        ask: What does the maximum a posteriori (MAP) rule decide?
        answer: label("drone") if drone > bird else label("bird")
        options: [drone, bird]
        checks:
          - (answer == "drone") == (like_drone/like_bird > (1 - prior)/prior)
      - name: error
        ask: Given this echo, how likely is the MAP decision to be wrong?
        answer: min(drone, bird)/(drone + bird)
        checks:
          - 1 - answer == max(softmax([ln(like_drone) + ln(prior), ln(like_bird) + ln(1 - prior)]))
        mistakes:
          - answer: min(drone, bird)
            why: That is a joint value. Divide it by $p(x)$.
    hints:
      - One of the two rules ignores how common each class is.
      - ML compares $p(x \mid c)$, and MAP compares $p(x \mid c) P(c)$. MAP is wrong with the posterior probability of the other class.
      - The products are $<<like_drone>> \cdot <<prior>>$ and $<<like_bird>> \cdot <<1 - prior>>$.
    solution: |
      ML compares <<like_drone>> with <<like_bird>>, and says <<by_ml>>. With the priors, the
      products are <<drone>> for a drone and <<bird>> for a bird, so MAP says <<by_map>>. It is
      wrong with probability
      $$\frac{<<min(drone, bird)>>}{<<drone>> + <<bird>>} <<equals(error)>>$$

  - id: ml-is-map-under-equal-priors
    type: truefalse
    tags: [exam]
    statement: When all classes have the same prior, the ML rule and the MAP rule always choose the same class.
    answer: true
    reason: Each posterior is then its likelihood times one common positive factor, so the order is the same.
    symbols: {a: positive, b: positive, prior: probability, evidence: positive}
    claim: (a*prior/evidence > b*prior/evidence) == (a > b)
    hints:
      - Write down the score that each rule maximises.

  - id: evidence-irrelevant-to-argmax
    type: truefalse
    tags: [exam]
    statement: The MAP class can be found without computing the evidence $p(x)$.
    answer: true
    reason: The evidence divides every class's $p(x \mid c_i) P(c_i)$ by the same positive number, which cannot change the largest.
    symbols: {a: positive, b: positive}
    instance: (a/(a + b) > b/(a + b)) == (a > b)
    hints:
      - Write the ratio of two classes' posteriors by Bayes' rule.

  - id: log-discriminant-moves-boundary
    type: truefalse
    tags: [exam]
    statement: Replacing positive discriminant functions $g_i(x)$ by $\ln g_i(x)$ can move the decision boundary.
    answer: false
    reason: A strictly increasing function, applied to every score alike, keeps their order at every $x$.
    hints:
      - The boundary is where $g_1(x) = g_2(x)$. Write the same condition for the new scores.

  - id: map-minimises-error
    type: truefalse
    tags: [exam]
    statement: No decision rule that names a class from $x$ has a lower probability of error than the MAP rule with the true posteriors.
    answer: true
    reason: Choosing $c_i$ at $x$ is wrong with probability $1 - P(c_i \mid x)$, and MAP makes this as small as it can be at every $x$.
    # At any x, the likelier of two classes has the posterior p, and a rival rule names it with probability q.
    symbols: {p: probability, q: nonnegative}
    assume: [p >= 1/2, q <= 1]
    instance: q*(1 - p) + (1 - q)*p >= 1 - p
    hints:
      - At one fixed $x$, how likely is the choice $c_i$ to be wrong?

  - id: gaussian-bayes-error
    type: computed
    tags: [exam]
    vars:
      low: between(10, 30, step=2)
      sigma: choice(2, 4, 5, 10)
      z: choice(0.5, 1, 1.5, 2)
      high: low + 2*z*sigma
    question: |
      Two equally common classes have Gaussian readings with means <<low>> and <<high>>, and the
      same standard deviation <<sigma>>. The standard normal CDF has these values.

      | $z$ | 0.5 | 1 | 1.5 | 2 |
      | --- | --- | --- | --- | --- |
      | $\Phi(z)$ | 0.6915 | 0.8413 | 0.9332 | 0.9772 |
    parts:
      - name: cut
        ask: Where does the MAP rule put its threshold?
        answer: (low + high)/2
        checks:
          - pdf(Normal(low, sd=sigma), answer) == pdf(Normal(high, sd=sigma), answer)
      - name: error
        ask: What is its probability of error?
        answer: 1 - cdf(Normal(0, sd=1), z)
        tolerance: 4 dp
        checks:
          - answer == (1 - cdf(Normal(low, sd=sigma), cut))/2 + cdf(Normal(high, sd=sigma), cut)/2
        mistakes:
          - answer: 2*(1 - cdf(Normal(0, sd=1), z))
            why: Each of the two tails must be weighted by its class's prior of one half.
    hints:
      - Sketch the two bells. The errors are the tails that reach past the crossing point.
      - With equal priors and spreads, the threshold $t$ is midway and the error is $1 - \Phi((t - \mu_1)/\sigma)$, for the lower mean $\mu_1$.
      - The threshold is $<<(high - low)/2>>/<<sigma>>$ standard deviations from either mean.
    solution: |
      The densities cross midway, at <<cut>>, which is $z = <<z>>$ from each mean. Each class
      falls on the wrong side with probability $1 - \Phi(<<z>>) \approx <<round(error, 4)>>$, so
      that is also their average. It is the Bayes error of the problem.

  - id: action-term
    type: definition
    term: action (in decision theory)
    definition: In decision theory, one of the things $\alpha_i$ that can be done once $x$ has been observed, such as naming a class.

  - id: reject-option-term
    type: definition
    term: reject option
    definition: The choice to name no class for a doubtful case, at a fixed cost, and to pass it on to a person or a further test.

  - id: actions-equal-classes
    type: truefalse
    tags: [exam]
    statement: A decision problem with three classes must have exactly three possible actions.
    answer: false
    reason: The two numbers need not match. Rejecting a doubtful case would be a fourth action, and one treatment may serve for two classes.
    hints:
      - What do the rows of a loss table stand for, and what the columns?

  - id: decision-loss-term
    type: definition
    term: loss function (in decision theory)
    definition: The cost $\lambda(\alpha_i \mid c_j)$ of taking the action $\alpha_i$ when the true class is $c_j$.

  - id: conditional-risk-term
    type: definition
    term: conditional risk
    definition: The expected loss of one action for one observed $x$, averaged over the classes with their posterior probabilities.

  - id: conditional-risk-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      The conditional risk of the action $\alpha_i$ is
      $$R(\alpha_i \mid x) = {{c1::\sum_j \lambda(\alpha_i \mid c_j) \, P(c_j \mid x)}}$$
      and the Bayes decision rule takes the action for which it is {{c2::smallest}}.
    wrong:
      c1:
        - $\sum_j \lambda(\alpha_i \mid c_j) \, p(x \mid c_j)$
        - $\sum_j \lambda(\alpha_i \mid c_j) \, P(c_j)$
        - $\max_j \lambda(\alpha_i \mid c_j) \, P(c_j \mid x)$
      c2: [largest, closest to its average]

  - id: bayes-decision-method
    type: steps
    question: Given priors, class-conditional densities and a table of losses, how do you find the Bayes action for an observation $x$?
    steps:
      - Evaluate each class's density at $x$.
      - Multiply each by its class's prior.
      - Divide by the sum of these products to get the posteriors.
      - For each action, add up its losses weighted by the posteriors.
      - Take the action with the smallest total.

  - id: worked-risk-last-step
    type: computed
    tags: [worked-example]
    vars: &worked-risk
      prior: choice(0.1, 0.2, 0.25, 0.4)
      given_frost: between(0.6, 0.9, step=0.1)
      given_none: between(0.1, 0.4, step=0.1)
      waste: between(2, 6)
      ruin: between(10, 30, step=5)
      joint: [prior*given_frost, (1 - prior)*given_none]
      q: joint[0]/sum(joint)
      risks: [waste*(1 - q), ruin*q]
    require: &worked-risk-draws
      - 100*q == floor(100*q)
    question: |
      **Worked example, 1 of 3.**
      Frost comes on <<percent(prior)>> of nights. The evening is clear before <<percent(given_frost)>> of those, and before
      <<percent(given_none)>> of the others. Covering the seedlings needlessly costs <<waste>>, leaving them to a frost costs <<ruin>>, and
      a correct decision costs nothing. This evening is clear.

      To find the conditional risks of the two actions:

      1. Prior times likelihood is $<<prior>> \times <<given_frost>> = <<joint[0]>>$ for frost, and $<<1 - prior>> \times <<given_none>> = <<joint[1]>>$ for none.
      2. The posterior probability of frost is $<<joint[0]>>/<<sum(joint)>> = <<q>>$.
    parts:
      - name: both
        ask: Find the conditional risks of covering them and of leaving them, in that order.
        answer: risks
        checks:
          - answer*dot([prior, 1 - prior], [given_frost, given_none]) == matrix([[0, waste], [ruin, 0]]) @ joint
        mistakes:
          - answer: '[waste*q, ruin*(1 - q)]'
            why: Covering is wasted when there is *no* frost, and leaving them costs when there is.
    hints:
      - For each action, ask on which kind of night it is the wrong one.
      - An action's risk is its loss times the posterior probability of the class for which it is wrong.
      - Weight <<waste>> by $<<1 - q>>$, and <<ruin>> by $<<q>>$.
    solution: &worked-risk-solution |
      1. Prior times likelihood is $<<prior>> \times <<given_frost>> = <<joint[0]>>$ for frost, and $<<1 - prior>> \times <<given_none>> = <<joint[1]>>$ for none.
      2. The posterior probability of frost is $<<joint[0]>>/<<sum(joint)>> = <<q>>$.
      3. Covering risks $<<waste>> \times <<1 - q>> = <<risks[0]>>$, and leaving them risks $<<ruin>> \times <<q>> = <<risks[1]>>$.

      The Bayes action is the one with the smaller risk.

  - id: worked-risk-two-steps
    type: computed
    tags: [worked-example]
    vars: *worked-risk
    require: *worked-risk-draws
    question: |
      **Worked example, 2 of 3.**
      Frost comes on <<percent(prior)>> of nights. The evening is clear before <<percent(given_frost)>> of those, and before
      <<percent(given_none)>> of the others. Covering the seedlings needlessly costs <<waste>>, leaving them to a frost costs <<ruin>>, and
      a correct decision costs nothing. This evening is clear.

      To find the conditional risks of the two actions:

      1. Prior times likelihood is $<<prior>> \times <<given_frost>> = <<joint[0]>>$ for frost, and $<<1 - prior>> \times <<given_none>> = <<joint[1]>>$ for none.
    parts:
      - name: posterior
        ask: Find the posterior probability of frost.
        answer: q
        checks:
          - answer/(1 - answer) == prior/(1 - prior)*given_frost/given_none
        mistakes:
          - answer: joint[0]
            why: That is the joint probability. Divide it by the sum of the two.
      - name: both
        ask: Find the conditional risks of covering them and of leaving them, in that order.
        answer: risks
        checks:
          - answer*dot([prior, 1 - prior], [given_frost, given_none]) == matrix([[0, waste], [ruin, 0]]) @ joint
        mistakes:
          - answer: '[waste*q, ruin*(1 - q)]'
            why: Covering is wasted when there is *no* frost, and leaving them costs when there is.
    hints:
      - Divide a joint probability by the sum of the two to get a posterior.
      - An action's risk is its loss times the posterior probability of the class for which it is wrong.
      - Weight <<ruin>> by $<<joint[0]>>/<<sum(joint)>>$, and <<waste>> by its complement.
    solution: *worked-risk-solution

  - id: worked-risk-unaided
    type: computed
    tags: [worked-example]
    vars: *worked-risk
    require: *worked-risk-draws
    question: |
      **Worked example, 3 of 3.**
      Frost comes on <<percent(prior)>> of nights. The evening is clear before <<percent(given_frost)>> of those, and before
      <<percent(given_none)>> of the others. Covering the seedlings needlessly costs <<waste>>, leaving them to a frost costs <<ruin>>, and
      a correct decision costs nothing. This evening is clear.
    parts:
      - name: both
        ask: Find the conditional risks of covering them and of leaving them, in that order.
        answer: risks
        checks:
          - answer*dot([prior, 1 - prior], [given_frost, given_none]) == matrix([[0, waste], [ruin, 0]]) @ joint
        mistakes:
          - answer: '[waste*q, ruin*(1 - q)]'
            why: Covering is wasted when there is *no* frost, and leaving them costs when there is.
    hints:
      - Start with prior times likelihood, for frost and for none.
      - Divide a joint probability by the sum of the two to get a posterior.
      - An action's risk is its loss times the posterior probability of the class for which it is wrong.
      - Weight <<waste>> by $<<1 - q>>$, and <<ruin>> by $<<q>>$.
    solution: *worked-risk-solution

  - id: conditional-risk-two-actions
    type: computed
    tags: [exam]
    vars:
      p: between(0.05, 0.45, step=0.05)
      q: 1 - p
      waste: between(4, 12)
      treated: between(1, 3) + waste
      ruin: between(20, 45, step=5)
    require:
      - risk_spray != risk_wait
    question: |
      Given its photograph $x$, a vine has blight with posterior probability <<p>>. The losses are:

      | action | has blight | is healthy |
      | --- | --- | --- |
      | spray | <<treated>> | <<waste>> |
      | wait | <<ruin>> | 0 |
    parts:
      - name: risk_spray
        ask: Find the conditional risk of spraying.
        answer: treated*p + waste*q
        checks:
          - answer == mean([treated if i < 20*p else waste for i in range(20)])
        mistakes:
          - answer: treated*p + ruin*q
            why: That reads down a column, as if the table were transposed. An action's losses lie along its row.
      - name: risk_wait
        ask: Find the conditional risk of waiting.
        answer: ruin*p
        checks:
          - answer == mean([ruin if i < 20*p else 0 for i in range(20)])
        mistakes:
          - answer: waste*p
            why: That reads down a column, as if the table were transposed.
      - name: best
        ask: Which is the Bayes action?
        answer: label("spray") if risk_spray < risk_wait else label("wait")
        options: [spray, wait]
        checks:
          - (answer == "spray") == (p/q > waste/(ruin - treated))
    hints:
      - Fix an action, and average its losses over what the vine might be.
      - $R(\alpha_i \mid x) = \sum_j \lambda(\alpha_i \mid c_j) P(c_j \mid x)$
      - Weight each row by the posteriors <<p>> and <<q>>.
    solution: |
      $$\begin{aligned} R(\text{spray} \mid x) &= <<substituted(risk_spray)>> \\ &= <<risk_spray>> \\ R(\text{wait} \mid x) &= <<substituted(risk_wait)>> = <<risk_wait>> \end{aligned}$$
      The Bayes action has the smaller risk, so <<best>>.

  - id: risk-maximised
    type: pitfall
    question: Two actions have $R(\alpha_1 \mid x) = 3$ and $R(\alpha_2 \mid x) = 7$. Which does the Bayes decision rule take?
    wrong: $\alpha_2$, since a classifier takes the largest score.
    right: $\alpha_1$, which has the smaller expected loss.
    why: A risk is a cost. It becomes a score to maximise only with a minus sign, $g_i = -R(\alpha_i \mid x)$.

  - id: conditional-risk-faulty-step
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: |
      The losses are $\lambda(\alpha_1 \mid c_2) = 1$ and $\lambda(\alpha_2 \mid c_1) = 9$, and zero
      otherwise. An observation has $p(x \mid c_1) P(c_1) = 0.02$ and $p(x \mid c_2) P(c_2) = 0.08$.
      Which step is the first to go wrong?
    choices:
      - text: $R(\alpha_1 \mid x) = 9\,P(c_2 \mid x)$ and $R(\alpha_2 \mid x) = P(c_1 \mid x)$.
        correct: true
        why: The losses are transposed. The risks are $1 \cdot 0.8 = 0.8$ and $9 \cdot 0.2 = 1.8$, so $\alpha_1$ wins.
      - text: The evidence is $p(x) = 0.02 + 0.08 = 0.1$.
        why: This is the law of total probability.
      - text: The posteriors of $c_1$ and $c_2$ are $0.2$ and $0.8$.
        why: Each product is rightly divided by the evidence.
      - text: The risks are $7.2$ and $0.2$, so take $\alpha_2$.
        why: The smaller risk does win, but these come from the wrong formulas.
      - text: No step goes wrong.

  - id: bayes-action-three-classes
    type: computed
    tags: [exam]
    vars:
      a: between(0.1, 0.5, step=0.1)
      b: between(0.1, 0.4, step=0.1)
      posterior: [a, b, 1 - a - b]
      L: >-
        [[0, between(1, 4), between(5, 9)], [between(1, 4), 0, between(2, 6)], [between(4, 8), between(1, 4), 0]]
    require:
      - count(risks, min(risks)) == 1
    question: |
      A fleece is of grade $c_1$, $c_2$ or $c_3$ with posterior probabilities <<posterior>>. The
      action $\alpha_i$ is to sell it as grade $c_i$, and the losses are:

      | | $c_1$ | $c_2$ | $c_3$ |
      | --- | --- | --- | --- |
      | $\alpha_1$ | 0 | <<L[0][1]>> | <<L[0][2]>> |
      | $\alpha_2$ | <<L[1][0]>> | 0 | <<L[1][2]>> |
      | $\alpha_3$ | <<L[2][0]>> | <<L[2][1]>> | 0 |
    parts:
      - name: risks
        ask: Find the conditional risks of the three actions, in order.
        answer: >-
          [dot(row, posterior) for row in L]
        checks:
          # Ten fleeces in the proportions of the posterior.
          - all(answer[i] == mean([L[i][j] for j in range(3) for _ in range(10*posterior[j])]) for i in range(3))
        mistakes:
          - answer: >-
              [sum(L[j][i]*posterior[j] for j in range(3)) for i in range(3)]
            why: The loss matrix is transposed. Each action's losses lie along its row.
      - name: best
        ask: As which grade should it be sold?
        answer: '["first", "second", "third"][argmin(risks)]'
        options: [first, second, third]
        checks:
          - all((answer == ["first", "second", "third"][i]) == all(dot(L[i], posterior) <= dot(row, posterior) for row in L) for i in range(3))
        mistakes:
          - answer: '["first", "second", "third"][min(i for i in range(3) if risks[i] == max(risks))]'
            why: That has the largest risk. Risk is to be minimised.
    hints:
      - Each action has one row of the table.
      - $R(\alpha_i \mid x) = \sum_j \lambda(\alpha_i \mid c_j) P(c_j \mid x)$
      - For $\alpha_1$, that is $<<L[0][1]>> \cdot <<b>> + <<L[0][2]>> \cdot <<posterior[2]>>$.
    solution: |
      $$\begin{aligned}
      R_1 &= <<L[0][1]>> \cdot <<b>> + <<L[0][2]>> \cdot <<posterior[2]>> = <<risks[0]>> \\
      R_2 &= <<L[1][0]>> \cdot <<a>> + <<L[1][2]>> \cdot <<posterior[2]>> = <<risks[1]>> \\
      R_3 &= <<L[2][0]>> \cdot <<a>> + <<L[2][1]>> \cdot <<b>> = <<risks[2]>>
      \end{aligned}$$
      The smallest risk is <<min(risks)>>, so sell it as <<best>> grade.

  - id: zero-one-conditional-risk
    type: computed
    tags: [derivation]
    symbols: {p: probability, s: probability}
    question: |
      Under zero-one loss, what is the conditional risk of deciding on a class whose posterior
      probability is $p$? There may be any number of other classes.
    answer: 1 - p
    checks:
      # Two other classes, which share the remaining probability in any proportion.
      - answer == dot([0, 1, 1], [p, s*(1 - p), (1 - s)*(1 - p)])
    mistakes:
      - answer: p
        why: That is the chance of being right, which costs nothing.
    hints:
      - Put the zero-one losses into $\sum_j \lambda(\alpha_i \mid c_j) P(c_j \mid x)$.
      - The posteriors add up to 1.
    solution: |
      $$R(\alpha_i \mid x) = \sum_{j \ne i} P(c_j \mid x) = 1 - P(c_i \mid x)$$
      The least risk therefore goes with the greatest posterior.

  - id: map-is-bayes-under-zero-one
    type: truefalse
    priority: 1
    tags: [exam]
    statement: Under zero-one loss, with one action for each class, the minimum-risk rule is the MAP rule.
    answer: true
    reason: The risk of choosing $c_i$ is $1 - P(c_i \mid x)$, which is least where the posterior is greatest.
    symbols: {a: nonnegative, b: nonnegative, c: nonnegative}
    instance: (dot([0, 1, 1], [a, b, c]) < dot([1, 0, 1], [a, b, c])) == (a > b)
    hints:
      - Put the zero-one loss into the formula for the conditional risk.

  - id: bayes-action-is-likeliest-class
    type: truefalse
    tags: [exam]
    statement: With two classes and no loss for a correct decision, the minimum-risk rule chooses the class whose posterior exceeds one half, whatever the two errors cost.
    answer: false
    reason: Only if the two errors cost the same. If missing $c_1$ costs 9 and a false alarm costs 1, it chooses $c_1$ as soon as $P(c_1 \mid x) > 0.1$.
    symbols: {p: probability, miss: positive, alarm: positive}
    claim: (alarm*(1 - p) < miss*p) == (p > 1/2)
    hints:
      - Write down the two conditional risks, and find the posterior at which they are equal.

  - id: cost-threshold-formula
    type: computed
    priority: 1
    tags: [derivation]
    symbols: {F: positive, M: positive}
    question: |
      A false alarm costs $F$, a miss costs $M$, and correct decisions cost nothing. Above which
      posterior probability of the positive class should the alarm be raised?
    answer: F/(F + M)
    checks:
      - dot([0, F], [answer, 1 - answer]) == dot([M, 0], [answer, 1 - answer])
    mistakes:
      - answer: M/(F + M)
        why: The costs are swapped. A more expensive miss should lower the threshold.
      - answer: F/M
        why: That is the threshold on the posterior odds.
    hints:
      - Write the conditional risk of each action at a posterior $p$.
      - Raising the alarm risks $F(1 - p)$, and keeping quiet risks $Mp$.
    solution: Raise it when $F(1 - p) < Mp$, that is, when $p > F/(F + M)$.

  - id: cost-threshold-numbers
    type: computed
    tags: [exam]
    vars:
      alarm: choice(10, 20, 30, 40, 50)
      miss: between(150, 600, step=50)
      prior: choice(0.01, 0.02, 0.04, 0.05)
    question: |
      Stopping a sound turbine costs <<alarm>> units, and running a damaged one costs <<miss>>.
      Correct decisions cost nothing. Before its sensors are read, a turbine is damaged with
      probability <<prior>>.
    parts:
      - name: on_posterior
        ask: Above which posterior probability of damage should it be stopped?
        answer: alarm/(alarm + miss)
        checks:
          - alarm*(1 - answer) == miss*answer
        mistakes:
          - answer: miss/(alarm + miss)
            why: The costs are swapped. The more expensive a miss, the lower the threshold.
          - answer: 1/2
            why: That minimises the number of errors, not their cost.
      - name: on_ratio
        ask: Above which likelihood ratio $p(x \mid \text{damaged})/p(x \mid \text{sound})$ should it be stopped?
        answer: alarm*(1 - prior)/(miss*prior)
        checks:
          - answer*prior/(answer*prior + 1 - prior) == on_posterior
        mistakes:
          - answer: alarm/miss
            why: That leaves the priors out.
          - answer: (1 - prior)/prior
            why: That is the MAP threshold, which leaves the costs out.
    hints:
      - At the threshold, stopping and running have the same conditional risk.
      - Stop when $Mp > F(1 - p)$, for the cost $M$ of a miss and $F$ of a false alarm. Posterior odds are prior odds times the likelihood ratio.
      - Solve $<<miss>> p = <<alarm>> (1 - p)$. The prior odds of damage are $<<prior>>/<<1 - prior>>$.
    solution: |
      Stop when $<<miss>> p > <<alarm>> (1 - p)$, that is, when $p$ exceeds
      $$<<substituted(on_posterior)>> <<equals(on_posterior)>>$$
      The posterior odds must exceed $<<alarm>>/<<miss>>$, so the likelihood ratio must exceed
      $$<<substituted(on_ratio)>> <<equals(on_ratio)>>$$

  - id: asymmetric-costs-move-boundary
    type: truefalse
    tags: [exam]
    statement: With two Gaussian classes of different means and equal variance, making it more expensive to misclassify members of $c_1$ enlarges the region that the minimum-risk rule assigns to $c_1$.
    answer: true
    reason: |
      The rule chooses $c_1$ when its posterior exceeds $F/(F + M)$, where $M$ is the cost of
      missing $c_1$ and $F$ that of the other error. A larger $M$ lowers that threshold.
    symbols: {F: positive, M: positive, extra: positive}
    instance: F/(F + M + extra) < F/(F + M)
    hints:
      - Write the threshold on $P(c_1 \mid x)$ in terms of the two costs.

  - id: read-the-three-thresholds
    type: choice
    tags: [exam]
    shuffle: false
    figures:
      classes:
        x: [-3, 6]
        y: [0, 0.22]
        x_label: $x$
        y_label: density × prior
        curves:
          - y: pdf(Normal(0, sd=1), x)/2
            label: healthy
          - y: pdf(Normal(3, sd=1), x)/2
            label: ill
    question: |
      The curves show $p(x \mid c) P(c)$ for two classes, and cross at $x = 1.5$. Calling an ill
      patient healthy costs ten times as much as the opposite error, and correct calls cost
      nothing. Where is the minimum-risk threshold?

      ![Two equal bell curves, the healthy one centred on 0 and the ill one on 3](figure:classes)
    choices:
      - text: To the left of 1.5
        correct: true
        why: The region called ill grows until the healthy curve is ten times as high as the ill one, at about 0.73.
      - text: At 1.5
        why: The crossing is the MAP threshold, which is best when the two errors cost the same.
      - text: To the right of 1.5
        why: That would miss more of the ill patients, which is the more expensive error.

  - id: gaussian-threshold-with-costs
    type: computed
    priority: 3
    tags: [exam]
    vars:
      mu: between(2, 6)
      var: choice(1, 2, 4)
      prior: choice(0.1, 0.2, 0.25, 0.4)
      miss: choice(2, 5, 10, 12)
      ratio: (1 - prior)/(miss*prior)
    require:
      - 0.2 < answer < mu + 1
    question: |
      A reading is $\mathcal{N}(0, <<var>>)$ when a pipe is sound and $\mathcal{N}(<<mu>>, <<var>>)$
      when it leaks, where the second parameter is the variance. A pipe leaks with prior
      probability <<prior>>. A missed leak costs <<miss>>, a false alarm costs 1, and correct
      decisions cost nothing. Above which reading does the minimum-risk rule report a leak?
    answer: mu/2 + var/mu*ln(ratio)
    checks:
      - miss*prior*pdf(Normal(mu, var=var), answer) == (1 - prior)*pdf(Normal(0, var=var), answer)
    mistakes:
      - answer: mu/2
        why: The midpoint is the ML threshold, which ignores the priors and the costs.
      - answer: mu/2 + var/mu*ln((1 - prior)/prior)
        why: That is the MAP threshold, which ignores the costs.
    hints:
      - Find the likelihood ratio at which the two actions have the same risk, and take logarithms.
      - The log-likelihood ratio is $(\mu x - \mu^2/2)/\sigma^2$. It must exceed $\ln t$, where $t = P(\text{sound})/(M \, P(\text{leak}))$ and $M$ is the cost of a miss.
      - $t = <<substituted(ratio)>>$, with $\mu = <<mu>>$ and $\sigma^2 = <<var>>$.
    solution: |
      Report a leak when the likelihood ratio exceeds $t = <<substituted(ratio)>> = <<ratio>>$. The
      log-likelihood ratio is $(\mu x - \mu^2/2)/\sigma^2$, so the threshold is
      $$\begin{aligned} x &= \frac{\mu}{2} + \frac{\sigma^2}{\mu} \ln t \\ &= <<substituted(answer)>> \approx <<sig(answer, 4)>> \end{aligned}$$

  - id: reject-threshold-formula
    type: computed
    tags: [derivation]
    symbols: {r: positive, L: positive}
    assume:
      - r < L
    question: |
      A wrong class costs $L$, a right one nothing, and rejecting the case costs $r < L$. Below
      which value of the largest posterior probability is it best to reject?
    answer: 1 - r/L
    checks:
      - dot([0, L], [answer, 1 - answer]) == dot([r, r], [answer, 1 - answer])
    mistakes:
      - answer: r/L
        why: That is the largest chance of error worth accepting. The posterior is one minus the chance of error.
    hints:
      - Compare the conditional risk of naming the best class with that of rejecting.
      - With a largest posterior $p$, they are $L(1 - p)$ and $r$.
    solution: Naming the likeliest class risks $L(1 - p)$, and rejecting risks $r$. Reject when $r < L(1 - p)$, that is, when $p < 1 - r/L$.

  - id: reject-or-classify
    type: computed
    tags: [exam]
    vars:
      top: between(0.5, 0.9, step=0.05)
      third: choice(0.02, 0.04)
      second: 1 - top - third
      wrong: choice(10, 20, 25, 40, 50)
      referral: between(2, 9)
    require:
      - referral < wrong/2
      - risk != referral
    question: |
      A cheque reader finds that a digit is a 1, a 7 or a 4, with posterior probabilities <<top>>,
      <<second>> and <<third>>. A wrong reading costs <<wrong>> units and a right one nothing.
      Rejecting the cheque, for a clerk to read, costs <<referral>>.
    parts:
      - name: risk
        ask: What is the conditional risk of the best reading?
        answer: wrong*(1 - top)
        checks:
          - answer == min(dot(row, [top, second, third]) for row in [[0, wrong, wrong], [wrong, 0, wrong], [wrong, wrong, 0]])
        mistakes:
          - answer: wrong*second
            why: The reading is also wrong if the digit is a 4.
      - name: threshold
        ask: Below which value of the largest posterior should a cheque be rejected?
        answer: 1 - referral/wrong
        checks:
          - wrong*(1 - answer) == referral
        mistakes:
          - answer: referral/wrong
            why: That is the threshold on the chance of error, not on the posterior.
      - name: best
        ask: What should the reader do with this cheque?
        answer: label("reject it") if referral < risk else label("read a 1")
        options: [read a 1, reject it]
        checks:
          - (answer == "reject it") == (top < threshold)
    hints:
      - Rejecting is one more action, with the same loss whatever the digit is.
      - Naming a class of posterior $p$ risks $L(1 - p)$, for the cost $L$ of an error. Reject if that exceeds the cost of rejecting.
      - Compare $<<substituted(risk)>>$ with <<referral>>.
    solution: |
      Reading a 1 risks $<<substituted(risk)>> = <<risk>>$, and rejecting costs <<referral>>, so
      <<best>>. The two risks are equal at a posterior of $<<substituted(threshold)>> = <<threshold>>$.

  - id: reject-dearer-than-half
    type: truefalse
    priority: 3
    tags: [exam]
    statement: With two classes and zero-one loss, a reject option that costs $0.6$ is never worth using.
    answer: true
    reason: The likelier class has a posterior of at least $0.5$, so naming it risks at most $0.5$.
    symbols: {p: probability}
    claim: min(p, 1 - p) < 0.6
    hints:
      - How large can the conditional risk of naming the likelier class be?

  - id: decision-rule-term
    type: definition
    term: decision rule
    definition: A function $\alpha(x)$ that says which action to take for every possible observation.

  - id: overall-risk-term
    type: definition
    priority: 1
    term: overall risk
    definition: The expected loss of a decision rule across all observations, $\int R(\alpha(x) \mid x) \, p(x) \, dx$.

  - id: pointwise-minimisation
    type: steps
    tags: [proof]
    question: How do you show that taking the action of least conditional risk at each $x$ minimises the overall risk?
    steps:
      - Write the overall risk of any rule $\alpha$ as $\int R(\alpha(x) \mid x) \, p(x) \, dx$.
      - Bound the first factor at each $x$ by $R(\alpha(x) \mid x) \ge \min_i R(\alpha_i \mid x)$.
      - Multiply by $p(x) \ge 0$ and integrate, which keeps the inequality.
      - Note that the rule $\arg\min_i R(\alpha_i \mid x)$ meets this lower bound, so no rule beats it.
    hints:
      - The action at one $x$ puts no limit on the action at another.

  - id: derive-excess-risk
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {q: probability, p: probability, s: probability}
    assume:
      - p > 1/2
      - s < 1/2
    question: >-
      There are two classes, and the loss is zero-one. An observation is $x_1$ with probability $q$, and otherwise $x_2$.
      The posterior of class 1 is $p > 1/2$ at $x_1$, and $s < 1/2$ at $x_2$. By how much does the overall risk of always
      choosing class 1 exceed the least possible one?
    answer: (1 - q)*(1 - 2*s)
    checks:
      # Each risk is the sum of the joint probabilities of the cases that the rule gets wrong.
      - answer == (q*(1 - p) + (1 - q)*(1 - s)) - (q*(1 - p) + (1 - q)*s)
    mistakes:
      - answer: 1 - 2*s
        why: That is the excess of conditional risk at $x_2$. Weight it by the probability of $x_2$.
    hints:
      - The best rule takes the action of least conditional risk at each $x$.
      - At which observation do the two rules differ, and what does each risk there?
    solution: |
      At $x_1$ both rules choose class 1. At $x_2$, choosing class 1 risks $1 - s$ and choosing class 2 only $s$.
      Weighted by $P(x_2)$, the excess is

      $$(1 - q)(1 - 2s)$$

  - id: overall-risk-of-rules
    type: computed
    tags: [exam]
    vars:
      warm: between(0.1, 0.4, step=0.1)
      cold: 1 - warm
      q_cold: choice(0.02, 0.04, 0.05, 0.1)
      q_warm: between(0.25, 0.45, step=0.05)
      miss: between(4, 8)
      keep_cold: miss*q_cold
      keep_warm: miss*q_warm
      discard_cold: 1 - q_cold
      discard_warm: 1 - q_warm
    question: |
      A crate of fish arrives cold or warm, with these probabilities.

      | $x$ | cold | warm |
      | --- | --- | --- |
      | $P(x)$ | <<cold>> | <<warm>> |
      | $P(\text{spoilt} \mid x)$ | <<q_cold>> | <<q_warm>> |

      Keeping a spoilt crate costs <<miss>>, discarding a good one costs 1, and correct decisions
      cost nothing.
    parts:
      - name: of_map
        ask: Find the overall risk of the MAP rule, which acts on the likelier class.
        answer: cold*keep_cold + warm*keep_warm
        checks:
          - answer == sum(px*(miss*q if q < 1/2 else 1 - q) for px, q in zip([cold, warm], [q_cold, q_warm]))
        mistakes:
          - answer: cold*q_cold + warm*q_warm
            why: That is its probability of error. Each error must be weighted by its cost.
      - name: of_bayes
        ask: Find the overall risk of the minimum-risk rule.
        answer: cold*keep_cold + warm*discard_warm
        checks:
          # The best of all four rules, where 1 stands for discarding.
          - >-
            answer == min(cold*(a*(1 - q_cold) + (1 - a)*miss*q_cold) + warm*(b*(1 - q_warm) + (1 - b)*miss*q_warm)
            for a in [0, 1] for b in [0, 1])
        mistakes:
          - answer: keep_cold + discard_warm
            why: Weight each conditional risk by how often its $x$ occurs.
    hints:
      - First decide what each rule does with a cold crate and with a warm one.
      - $R = \sum_x R(\alpha(x) \mid x) \, P(x)$
      - Keeping risks <<keep_cold>> when cold and <<keep_warm>> when warm. Discarding risks <<discard_cold>> and <<discard_warm>>.
    solution: |
      The conditional risks are:

      | action | cold | warm |
      | --- | --- | --- |
      | keep | <<keep_cold>> | <<keep_warm>> |
      | discard | <<discard_cold>> | <<discard_warm>> |

      A crate is likelier to be good in both cases, so MAP keeps every one, and its risk is
      $<<substituted(of_map)>> = <<of_map>>$. The minimum-risk rule discards the warm ones, and its
      risk is $<<substituted(of_bayes)>> = <<of_bayes>>$.

  - id: least-risk-fewest-errors
    type: truefalse
    tags: [exam]
    statement: The rule with the least overall risk also makes the fewest errors, whatever the losses are.
    answer: false
    reason: With unequal losses it accepts many cheap errors to avoid a few expensive ones. The fewest errors are made by the MAP rule.
    symbols: {p: probability, miss: positive, alarm: positive}
    claim: (1 - p if alarm*(1 - p) < miss*p else p) <= min(p, 1 - p)
    hints:
      - Compare the thresholds on the posterior that minimise the risk and the error rate.
