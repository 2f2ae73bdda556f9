bank: cardproof-ml
title: Conditioning
deck: 1 Probability review::1.2 Conditioning
tags: [probability, conditioning]

cards:
  # Conditional probability

  - id: conditional-probability
    type: definition
    term: conditional probability
    definition: >-
      The chance of an event $A$ once another event $B$ is known to have happened: the share
      of $B$'s probability that also lies in $A$.
    translations: {tr: koşullu olasılık}

  - id: conditional-probability-formula
    type: cloze
    priority: 1
    text: |
      If $P(B) > 0$, then by definition

      $$P(A \mid B) = {{c1::\frac{P(A \cap B)}{P(B)} }}$$
    wrong:
      c1: ['$\frac{P(A \cap B)}{P(A)}$', '$\frac{P(A \cup B)}{P(B)}$', '$\frac{P(A)}{P(B)}$']
    notes: Discard the outcomes outside $B$, then rescale so that $B$ has probability 1.

  - id: product-rule-for-events
    type: cloze
    text: |
      For any two events with $P(B) > 0$, dependent or not, the product rule gives
      $P(A \cap B) = {{c1::P(A \mid B)}}\,P(B)$.
    wrong:
      c1: [$P(B \mid A)$, $P(A)$, $P(A \cup B)$]

  - id: conditional-from-count-table
    type: computed
    tags: [exam, lookalike]
    vars:
      spam_link: between(30, 90, step=10)
      spam_plain: between(10, 60, step=10)
      real_link: between(20, 120, step=10)
      real_plain: between(100, 300, step=20)
      total: spam_link + spam_plain + real_link + real_plain
    question: |
      One message is picked uniformly at random from an inbox with these counts.

      | | Has a link | No link |
      | --- | --- | --- |
      | Spam | <<spam_link>> | <<spam_plain>> |
      | Genuine | <<real_link>> | <<real_plain>> |
    parts:
      - name: link_given_spam
        ask: Find $P(\text{link} \mid \text{spam})$.
        answer: spam_link/(spam_link + spam_plain)
        checks:
          - answer/(1 - answer) == spam_link/spam_plain
        mistakes:
          - answer: spam_link/total
            why: That is the joint probability. Only the spam row is still in question.
      - name: spam_given_link
        ask: Find $P(\text{spam} \mid \text{link})$.
        answer: spam_link/(spam_link + real_link)
        checks:
          - answer/(1 - answer) == spam_link/real_link
        mistakes:
          - answer: spam_link/(spam_link + spam_plain)
            why: That conditions on the row. Given a link, divide by the column total.
    hints:
      - The event after the bar tells you which row or column to keep.
      - With equally likely outcomes, $P(A \mid B) = |A \cap B| / |B|$.
      - >-
        Both numerators are <<spam_link>>. There are <<spam_link + spam_plain>> spam messages
        and <<spam_link + real_link>> messages with a link.
    solution: |
      Keep the spam row:

      $$P(\text{link} \mid \text{spam}) = <<substituted(link_given_spam)>> <<equals(link_given_spam)>>$$

      Keep the link column:

      $$P(\text{spam} \mid \text{link}) = <<substituted(spam_given_link)>> <<equals(spam_given_link)>>$$

  - id: conditioning-is-symmetric
    type: truefalse
    priority: 1
    tags: [exam]
    statement: For any events of positive probability, $P(A \mid B) = P(B \mid A)$.
    answer: false
    reason: >-
      Both have the numerator $P(A \cap B)$, but one divides by $P(B)$ and the other by $P(A)$.
      On a fair die, $P(\text{even} \mid \text{six}) = 1$ but $P(\text{six} \mid \text{even}) = 1/3$.
    symbols: {both: probability, a_only: probability, b_only: probability}
    assume:
      - both + a_only + b_only <= 1
    claim: both/(both + b_only) == both/(both + a_only)
    hints:
      - Write both sides as fractions, by the definition of conditional probability.

  - id: conditional-complement-of-event
    type: truefalse
    tags: [exam, lookalike]
    statement: Whenever $P(B) > 0$, $P(A \mid B) + P(A^c \mid B) = 1$.
    answer: true
    reason: >-
      $A \cap B$ and $A^c \cap B$ split $B$ in two. With the condition held fixed,
      $P(\cdot \mid B)$ obeys every rule of probability.
    symbols: {both: probability, b: probability}
    claim: both/b + (b - both)/b == 1
    hints:
      - Write both terms as fractions. What do the events in the numerators make up together?

  - id: conditional-complement-of-condition
    type: truefalse
    tags: [exam, lookalike]
    statement: Whenever $0 < P(B) < 1$, $P(A \mid B) + P(A \mid B^c) = 1$.
    answer: false
    reason: >-
      The two terms describe different populations, so nothing ties their sum. If $A$ is
      certain, both are 1. A test's hit rate and false-alarm rate need not add up to 1.
    symbols: {both: probability, a_only: probability, b: probability}
    assume:
      - both <= b
      - a_only <= 1 - b
    claim: both/b + a_only/(1 - b) == 1
    hints:
      - Try an event $A$ that is independent of $B$.

  - id: every-spin-given-at-least-one
    type: computed
    tags: [exam]
    vars:
      faces: between(3, 22)
      rolls: between(2, 4)
    question: |
      A spinner has <<faces>> equally likely sectors, one of them gold. It is spun <<rolls>>
      times, and every sequence of results is equally likely.
    parts:
      - name: at_least_once
        ask: How likely is gold at least once?
        answer: 1 - ((faces - 1)/faces)^rolls
        checks:
          - answer == sum(pmf(Geometric(1/faces), k) for k in range(1, rolls + 1))
        mistakes:
          - answer: rolls/faces
            why: Adding the spins' chances counts a sequence with several golds more than once.
      - name: conditional
        ask: Given gold at least once, how likely is gold on every spin?
        answer: (1/faces)^rolls / at_least_once
        checks:
          - 1/answer == sum(binomial(rolls, k)*(faces - 1)^(rolls - k) for k in range(1, rolls + 1))
        mistakes:
          - answer: (1/faces)^(rolls - 1)
            why: That is conditional on the *first* spin being gold, which is a smaller event.
    examples:
      - name: twice-given-once-3-faces
        given: {faces: 3, rolls: 2}
        expect: {at_least_once: 5/9, conditional: 1/5}
    hints:
      - Count sequences. How many of them contain no gold at all?
      - If $A \subseteq B$, then $P(A \mid B) = P(A)/P(B)$.
      - Of the $<<faces>>^{<<rolls>>}$ sequences, $<<faces - 1>>^{<<rolls>>}$ have no gold and one is all gold.
    solution: |
      Of the <<faces^rolls>> sequences, <<(faces - 1)^rolls>> have no gold, which leaves
      <<faces^rolls - (faces - 1)^rolls>>:

      $$P(\text{some gold}) = \frac{<<faces^rolls - (faces - 1)^rolls>>}{<<faces^rolls>>} <<equals(at_least_once)>>$$

      Just one of those is all gold:

      $$P(\text{all gold} \mid \text{some gold}) = <<fraction(conditional)>>$$

  # Independence

  - id: independence-of-events
    type: definition
    priority: 1
    term: independence (of two events)
    definition: >-
      The property $P(A \cap B) = P(A)\,P(B)$: learning that one has happened leaves the
      probability of the other unchanged.
    translations: {tr: bağımsızlık}

  - id: disjoint-implies-independent
    type: truefalse
    priority: 1
    tags: [exam]
    statement: Two disjoint events, each of positive probability, are independent.
    answer: false
    reason: >-
      $P(A \cap B) = 0$ while $P(A)\,P(B) > 0$. Learning that $A$ happened rules $B$ out, which
      is strong dependence.
    symbols: {a: probability, b: probability}
    assume:
      - a + b <= 1
    claim: a*b == 0
    hints:
      - Work out $P(A \cap B)$ and compare it with $P(A)\,P(B)$.

  - id: disjoint-versus-independent
    tags: [lookalike]
    question: >-
      *Disjoint* or *independent*: which lets you add probabilities, and which lets you
      multiply them?
    answer: |
      - **Disjoint** events cannot both happen: $P(A \cup B) = P(A) + P(B)$.
      - **Independent** events say nothing about each other: $P(A \cap B) = P(A)\,P(B)$.

  - id: product-test-for-independence
    type: computed
    tags: [exam]
    vars:
      p_a: between(0.2, 0.7, step=0.1)
      p_b: between(0.2, 0.7, step=0.1)
      p_joint: choice(0, 1, 1, 1, 0.5, 1.5) * p_a * p_b
    require:
      - max(0, p_a + p_b - 1) <= p_joint <= min(p_a, p_b)
    question: Two events have $P(A) = <<p_a>>$, $P(B) = <<p_b>>$ and $P(A \cap B) = <<p_joint>>$.
    parts:
      - name: p_product
        ask: What value of $P(A \cap B)$ would independence require?
        answer: p_a*p_b
        checks:
          - answer/p_b == (p_a - answer)/(1 - p_b)
        mistakes:
          - answer: 0
            why: That would make the events disjoint, which is a different property.
      - name: independent
        ask: $A$ and $B$ are independent.
        answer: p_joint == p_product
        checks:
          - answer == (p_joint/p_b == (p_a - p_joint)/(1 - p_b))
    examples:
      - name: disjoint-events-equal
        given: {p_a: 1/2, p_b: 1/2, p_joint: 0}
        expect: {p_product: 1/4, independent: false}
      - name: disjoint-events-unequal
        given: {p_a: 2/5, p_b: 3/10, p_joint: 0}
        expect: {p_product: 3/25, independent: false}
    hints:
      - Independence is a condition on the numbers, so test it rather than guess.
      - It holds exactly when $P(A \cap B) = P(A)\,P(B)$.
      - Compare $<<p_a>> \times <<p_b>>$ with $<<p_joint>>$.
    solution: |
      $P(A)\,P(B) = <<p_a>> \times <<p_b>> = <<p_product>>$, and $P(A \cap B) = <<p_joint>>$.
      <<"These agree, so the events are independent." if independent else "These differ, so the events are dependent.">>

  - id: independence-in-count-table
    type: computed
    tags: [exam]
    vars:
      phones: choice(200, 300, 400, 600, 700, 800)
      rate: between(0.1, 0.4, step=0.05)
      phone_rate: rate + choice(0, 0, 0, -0.05, 0.05, 0.1)
      counts: >-
        [[phones*phone_rate, phones*(1 - phone_rate)],
         [(1000 - phones)*rate, (1000 - phones)*(1 - rate)]]
      both: counts[0][0]
      row: sum(counts[0])
      column: counts[0][0] + counts[1][0]
      total: sum(counts[0]) + sum(counts[1])
      row_rates: >-
        [line[0]/sum(line) for line in counts]
    question: |
      One of these <<total>> visits to an online shop is picked uniformly at random. Let $A$ be
      "made on a phone" and $B$ "ended in a purchase".

      | | Purchase | No purchase |
      | --- | --- | --- |
      | Phone | <<counts[0][0]>> | <<counts[0][1]>> |
      | Laptop | <<counts[1][0]>> | <<counts[1][1]>> |
    parts:
      - name: p_joint
        ask: Find $P(A \cap B)$.
        answer: both/total
        checks:
          - answer == row_rates[0]*row/total
        mistakes:
          - answer: both/row
            why: That is $P(B \mid A)$. A joint probability divides by the grand total.
      - name: p_product
        ask: Find $P(A)\,P(B)$.
        answer: (row/total)*(column/total)
        checks:
          - answer == row/total * (row_rates[0]*row/total + row_rates[1]*(1 - row/total))
      - name: independent
        ask: $A$ and $B$ are independent.
        answer: p_joint == p_product
        checks:
          - answer == (det(matrix(counts)) == 0)
    examples:
      - name: count-table-independent
        given:
          counts: [[90, 510], [60, 340]]
        expect:
          row_rates: [3/20, 3/20]
          p_joint: 9/100
          p_product: 9/100
          independent: true
      - name: count-table-dependent
        given:
          counts: [[120, 480], [60, 340]]
        expect:
          row_rates: [1/5, 3/20]
          p_joint: 3/25
          p_product: 27/250
          independent: false
    hints:
      - Add up the phone row and the purchase column first.
      - The events are independent exactly when $P(A \cap B) = P(A)\,P(B)$.
      - $P(A) = <<row>>/<<total>>$ and $P(B) = <<column>>/<<total>>$.
    solution: |
      $$P(A \cap B) = \frac{<<both>>}{<<total>>} = <<p_joint>>$$

      $$P(A)\,P(B) = <<row/total>> \times <<column/total>> = <<p_product>>$$

      <<"These agree, so the events are independent." if independent else "These differ, so the events are dependent.">>
      The purchase rates tell the same story: $<<row_rates[0]>>$ on phones and
      $<<row_rates[1]>>$ on laptops.

  - id: independence-survives-complement
    type: truefalse
    tags: [exam]
    statement: If $A$ and $B$ are independent, then so are $A$ and $B^c$.
    answer: true
    reason: $P(A \cap B^c) = P(A) - P(A)\,P(B)$, which factorises as $P(A)\,P(B^c)$.
    symbols: {a: probability, b: probability}
    claim: a - a*b == a*(1 - b)
    hints:
      - Start from $P(A \cap B^c) = P(A) - P(A \cap B)$.

  - id: pairwise-implies-mutual-independence
    type: truefalse
    priority: 3
    tags: [exam]
    statement: If each pair among three events is independent, then $P(A \cap B \cap C) = P(A)\,P(B)\,P(C)$.
    answer: false
    reason: >-
      Toss two fair coins. Let $A$ and $B$ be heads on the first and on the second, and $C$ be
      "the coins agree". Each pair is independent, yet $P(A \cap B \cap C) = 1/4$, not $1/8$.
    claim: sum(1/4 for a in [0, 1] for b in [0, 1] if a == 1 and b == 1 and a == b) == (1/2)^3
    hints:
      - Toss two fair coins. Take one event about each coin, and a third that compares them.

  - id: conditional-independence
    type: definition
    term: conditional independence
    definition: >-
      The property $P(A \cap B \mid C) = P(A \mid C)\,P(B \mid C)$: once $C$ is known, $A$ says
      nothing more about $B$.

  - id: conditional-independence-implies-independence
    type: truefalse
    tags: [exam]
    statement: If $A$ and $B$ are independent given $C$, and also given $C^c$, then they are independent.
    answer: false
    reason: >-
      A shared cause links them. Two smoke alarms may err independently, fire or no fire. Yet
      hearing one makes a fire more likely, and so makes the other more likely to ring.
    symbols: {c: probability, a1: probability, a0: probability, b1: probability, b0: probability}
    claim: c*a1*b1 + (1 - c)*a0*b0 == (c*a1 + (1 - c)*a0)*(c*b1 + (1 - c)*b0)
    hints:
      - Let $C$ be a cause of both. What does seeing $A$ tell you about $C$?

  - id: conditioning-can-create-dependence
    type: truefalse
    priority: 3
    tags: [exam]
    statement: Two independent events can become dependent once a third event is given.
    answer: true
    reason: >-
      Two fair coins are independent. Given that exactly one shows heads, the first coin
      determines the second.
    claim: >-
      mean([a*b for a in [0, 1] for b in [0, 1] if a + b == 1])
      != mean([a for a in [0, 1] for b in [0, 1] if a + b == 1])^2
    hints:
      - Toss two coins, and let the third event be about the total number of heads.

  # Total probability

  - id: law-of-total-probability
    type: definition
    term: law of total probability
    definition: >-
      The rule that finds the chance of an event by averaging its chances within the cases of
      a partition, each weighted by the chance of that case.
    translations: {tr: toplam olasılık kuralı}

  - id: total-probability-formula
    type: cloze
    priority: 1
    text: |
      If $B_1, \dots, B_k$ have positive probability and {{c2::partition the sample space::condition}},
      the law of total probability says

      $$P(A) = {{c1::\sum_{i=1}^{k} P(A \mid B_i)\,P(B_i)}}$$
    wrong:
      c1:
        - $\sum_{i=1}^{k} P(A \mid B_i)$
        - $\sum_{i=1}^{k} P(B_i \mid A)\,P(B_i)$
        - $\prod_{i=1}^{k} P(A \mid B_i)\,P(B_i)$
      c2: [cover the sample space, are pairwise disjoint, are mutually independent]

  - id: total-probability-proof
    type: steps
    tags: [proof]
    question: How is the law of total probability proved for an event $A$ and a partition $B_1, \dots, B_k$?
    steps:
      - Write $A$ as the union of the pieces $A \cap B_i$, since the $B_i$ cover the sample space.
      - Note that those pieces are disjoint, since the $B_i$ are.
      - Use additivity to get $P(A) = \sum_i P(A \cap B_i)$.
      - Replace each term by $P(A \mid B_i)\,P(B_i)$, by the product rule.
    hints:
      - Use the partition to cut $A$ into pieces.

  - id: derive-total-probability
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, s: probability, f: probability}
    question: |
      Let $P(H) = p$, $P(E \mid H) = s$ and $P(E \mid H^c) = f$. Split $E$ into disjoint pieces
      to derive $P(E)$ in terms of $p$, $s$ and $f$.
    answer: s*p + f*(1 - p)
    checks:
      - 1 - answer == (1 - s)*p + (1 - f)*(1 - p)
    mistakes:
      - answer: s + f
        why: Each conditional probability must be weighted by the probability of its case.
      - answer: s*p
        why: That is only $P(E \cap H)$. The event can also happen without $H$.
    hints:
      - $E$ happens either with $H$ or without it.
      - Apply the product rule to $P(E \cap H)$ and to $P(E \cap H^c)$.
    solution: |
      By additivity and then the product rule,

      $$\begin{aligned} P(E) &= P(E \cap H) + P(E \cap H^c) \\ &= sp + f(1 - p) \end{aligned}$$

  - id: total-probability-day-and-night
    type: computed
    tags: [exam]
    vars:
      share: between(0.1, 0.9, step=0.05)
      day: between(0.01, 0.06, step=0.01)
      night: between(0.08, 0.2, step=0.02)
    question: |
      A road camera takes <<percent(share)>> of its pictures by day and the rest by night. It
      misreads the number plate in <<percent(day)>> of the day pictures and <<percent(night)>>
      of the night ones. How likely is it to misread a randomly chosen picture?
    answer: day*share + night*(1 - share)
    checks:
      - (night - answer)/(night - day) == share
    mistakes:
      - answer: (day + night)/2
        why: A plain average is right only if the two cases are equally likely.
      - answer: day + night
        why: Rates within different cases cannot be added until each is weighted.
    hints:
      - Day and night partition the pictures.
      - $P(A) = P(A \mid B)\,P(B) + P(A \mid B^c)\,P(B^c)$.
      - Weight $<<day>>$ by $<<share>>$, and $<<night>>$ by $<<1 - share>>$.
    solution: |
      By the law of total probability,

      $$\begin{aligned} P(\text{misread}) &= <<day>> \times <<share>> + <<night>> \times <<1 - share>> \\ &= <<answer>> \end{aligned}$$

  - id: total-probability-lies-between
    type: truefalse
    tags: [exam]
    statement: If $0 < P(B) < 1$, then $P(A)$ always lies between $P(A \mid B)$ and $P(A \mid B^c)$, ends included.
    answer: true
    reason: By total probability it is their weighted average, with weights $P(B)$ and $1 - P(B)$.
    symbols: {b: probability, s: probability, f: probability}
    claim: (b*s + (1 - b)*f - s)*(b*s + (1 - b)*f - f) <= 0
    hints:
      - Expand $P(A)$ by the law of total probability, and look at the coefficients.

  # Bayes' rule

  - id: bayes-rule
    type: definition
    term: Bayes' rule
    definition: >-
      The identity that reverses a conditional probability: it gets $P(H \mid D)$ from
      $P(D \mid H)$, $P(H)$ and $P(D)$.
    translations: {tr: Bayes kuralı}

  - id: bayes-rule-formula
    type: cloze
    priority: 1
    tags: [quick]
    text: |
      Bayes' rule for hypotheses $H_1, \dots, H_k$ that partition the sample space, and data $D$:

      $$P(H_i \mid D) = \frac{ {{c1::P(D \mid H_i)\,P(H_i)}} }{ {{c2::\sum_j P(D \mid H_j)\,P(H_j)}} }$$
    wrong:
      c1: ['$P(D \mid H_i)\,P(D)$', '$P(H_i)\,P(D)$', $P(D \mid H_i)$]
      c2:
        - $\sum_j P(D \mid H_j)$
        - $\sum_j P(H_j \mid D)\,P(H_j)$
        - $\prod_j P(D \mid H_j)\,P(H_j)$
    notes: Posterior = likelihood × prior / evidence.

  - id: prior
    type: definition
    term: prior (in Bayes' rule)
    definition: The probability $P(H)$ given to a hypothesis before the data are seen.
    translations: {tr: önsel}

  - id: likelihood
    type: definition
    term: likelihood (in Bayes' rule)
    definition: >-
      The probability (or density) $P(D \mid H)$ of the observed data, read as a function of
      the hypothesis with the data held fixed.
    translations: {tr: olabilirlik}

  - id: evidence-in-bayes-rule
    type: definition
    term: evidence (marginal likelihood)
    definition: >-
      The overall probability $P(D)$ of the observed data, averaged over all hypotheses. It is
      the denominator of Bayes' rule.

  - id: posterior
    type: definition
    term: posterior (in Bayes' rule)
    definition: The probability $P(H \mid D)$ of a hypothesis after the data have been taken into account.
    translations: {tr: sonsal}

  - id: likelihood-versus-posterior-in-words
    type: choice
    tags: [exam, lookalike]
    question: >-
      A bank asks whether a payment is fraudulent, and observes that it was made abroad. In the
      terms of Bayes' rule, which figure is the **likelihood** of the hypothesis "fraud"?
    choices:
      - text: The share of fraudulent payments that are made abroad.
        correct: true
      - text: The share of payments made abroad that are fraudulent.
        why: That is the posterior, $P(\text{fraud} \mid \text{abroad})$.
      - text: The share of all payments that are fraudulent.
        why: That is the prior.
      - text: The share of all payments that are made abroad.
        why: That is the evidence.

  - id: derive-bayes-rule
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {p: probability, s: probability, f: probability}
    question: |
      Let $P(H) = p$, $P(E \mid H) = s$ and $P(E \mid H^c) = f$. From the definition of
      conditional probability, derive $P(H \mid E)$ in terms of $p$, $s$ and $f$.
    answer: s*p/(s*p + f*(1 - p))
    checks:
      - answer/(1 - answer) == (p/(1 - p))*(s/f)
    mistakes:
      - answer: s/(s + f)
        why: That drops the prior. It is right only for $p = 1/2$.
    hints:
      - Write $P(H \cap E)$ by the product rule, in both orders.
      - Expand $P(E)$ by total probability.
    solution: |
      The product rule gives $P(H \cap E)$ in two ways:

      $$P(H \mid E)\,P(E) = P(E \mid H)\,P(H)$$

      Divide by $P(E)$, and expand it by total probability:

      $$P(H \mid E) = \frac{sp}{sp + f(1 - p)}$$

  - id: bayes-rule-method
    type: steps
    question: How do you work out posterior probabilities with Bayes' rule?
    steps:
      - List hypotheses that exclude one another and cover every case.
      - For each one, write down its prior and the likelihood of what was observed.
      - Multiply the two to get each hypothesis's joint probability with the data.
      - Add the products to get the evidence.
      - Divide each product by the evidence.

  - id: worked-bayes-last-step
    type: computed
    tags: [worked-example]
    vars: &worked-bayes
      prior: between(0.1, 0.4, step=0.05)
      hit: between(0.6, 0.9, step=0.1)
      alarm: between(0.1, 0.3, step=0.05)
      joint: [prior*hit, (1 - prior)*alarm]
      evidence: sum(joint)
      share: joint[0]/evidence
    question: |
      **Worked example, 1 of 3.**
      Of all hives, <<percent(prior)>> have mites. A quick test is positive for <<percent(hit)>> of those, and for
      <<percent(alarm)>> of the others. One hive tests positive.

      To find how likely it is to have mites:

      1. Prior times likelihood is $<<prior>> \times <<hit>> = <<joint[0]>>$ with mites, and $<<1 - prior>> \times <<alarm>> = <<joint[1]>>$ without.
      2. Their sum is the evidence, $P(+) = <<evidence>>$.
    parts:
      - name: posterior
        ask: Find $P(\text{mites} \mid +)$.
        answer: share
        checks:
          - answer/(1 - answer) == prior/(1 - prior)*hit/alarm
        mistakes:
          - answer: joint[0]
            why: That is the joint probability. Divide it by the evidence.
    hints:
      - Of all the positive tests, what share comes from hives with mites?
      - The posterior is one joint probability divided by the evidence.
      - Divide $<<joint[0]>>$ by $<<evidence>>$.
    solution: &worked-bayes-solution |
      1. Prior times likelihood is $<<prior>> \times <<hit>> = <<joint[0]>>$ with mites, and $<<1 - prior>> \times <<alarm>> = <<joint[1]>>$ without.
      2. Their sum is the evidence, $P(+) = <<evidence>>$.
      3. The posterior is $<<joint[0]>>/<<evidence>> <<equals(share)>>$.

  - id: worked-bayes-two-steps
    type: computed
    tags: [worked-example]
    vars: *worked-bayes
    question: |
      **Worked example, 2 of 3.**
      Of all hives, <<percent(prior)>> have mites. A quick test is positive for <<percent(hit)>> of those, and for
      <<percent(alarm)>> of the others. One hive tests positive.

      To find how likely it is to have mites:

      1. Prior times likelihood is $<<prior>> \times <<hit>> = <<joint[0]>>$ with mites, and $<<1 - prior>> \times <<alarm>> = <<joint[1]>>$ without.
    parts:
      - name: total
        ask: Find the evidence, $P(+)$.
        answer: evidence
        checks:
          - 1 - answer == prior*(1 - hit) + (1 - prior)*(1 - alarm)
        mistakes:
          - answer: hit + alarm
            why: Add the joint probabilities, not the likelihoods.
      - name: posterior
        ask: Find $P(\text{mites} \mid +)$.
        answer: share
        checks:
          - answer/(1 - answer) == prior/(1 - prior)*hit/alarm
        mistakes:
          - answer: joint[0]
            why: That is the joint probability. Divide it by the evidence.
    hints:
      - The evidence is the sum of the joint probabilities.
      - The posterior is one joint probability divided by the evidence.
      - Divide $<<joint[0]>>$ by $<<joint[0]>> + <<joint[1]>>$.
    solution: *worked-bayes-solution

  - id: worked-bayes-unaided
    type: computed
    tags: [worked-example]
    vars: *worked-bayes
    question: |
      **Worked example, 3 of 3.**
      Of all hives, <<percent(prior)>> have mites. A quick test is positive for <<percent(hit)>> of those, and for
      <<percent(alarm)>> of the others. One hive tests positive.
    parts:
      - name: posterior
        ask: Find $P(\text{mites} \mid +)$.
        answer: share
        checks:
          - answer/(1 - answer) == prior/(1 - prior)*hit/alarm
        mistakes:
          - answer: joint[0]
            why: That is the joint probability. Divide it by the evidence.
    hints:
      - A positive test can come about in two ways. Multiply prior by likelihood for each.
      - The evidence is the sum of the joint probabilities.
      - The posterior is one joint probability divided by the evidence.
      - Divide $<<joint[0]>>$ by $<<evidence>>$.
    solution: *worked-bayes-solution

  - id: base-rate
    type: definition
    term: base rate
    definition: >-
      How common a condition is in the whole population, regardless of any test result. It
      supplies the prior in a diagnostic problem.

  - id: base-rate-neglect
    type: pitfall
    priority: 1
    tags: [quick]
    question: >-
      One part in 1000 is faulty. A test flags 99% of faulty parts and 1% of sound ones. How
      likely is a flagged part to be faulty?
    wrong: 99%, since the test is right 99% of the time.
    right: About 9%, from $0.00099/(0.00099 + 0.00999)$.
    why: That neglects the base rate. Sound parts are so common that their false alarms outnumber the hits ten to one.

  - id: bayes-binary-test
    type: computed
    tags: [exam]
    vars:
      prior: choice(0.01, 0.02, 0.03, 0.04, 0.05, 0.1, 0.2)
      p_pos_given_h: choice(0.8, 0.85, 0.9, 0.95, 0.98)
      p_pos_given_not_h: between(0.02, 0.1, step=0.01)
      likelihood_ratio: p_pos_given_h/p_pos_given_not_h
      prior_odds: prior/(1 - prior)
    question: |
      Of all sacks of grain, <<percent(prior)>> are mouldy. A test is positive for
      <<percent(p_pos_given_h)>> of the mouldy sacks and <<percent(p_pos_given_not_h)>> of the
      clean ones. A random sack is tested.
    parts:
      - name: p_pos
        ask: Find $P(+)$.
        answer: p_pos_given_h*prior + p_pos_given_not_h*(1 - prior)
        checks:
          - (answer - p_pos_given_not_h)/(p_pos_given_h - p_pos_given_not_h) == prior
          - 0 <= prior <= 1 and 0 <= answer <= 1
        mistakes:
          - answer: p_pos_given_h*prior
            why: Clean sacks can test positive too. Add that branch.
      - name: posterior_pos
        ask: Find $P(\text{mouldy} \mid +)$.
        answer: p_pos_given_h*prior/p_pos
        checks:
          - answer/(1 - answer) == prior_odds*likelihood_ratio
        mistakes:
          - answer: p_pos_given_h
            why: That is $P(+ \mid \text{mouldy})$, the other way round.
          - answer: p_pos_given_h/(p_pos_given_h + p_pos_given_not_h)
            why: That neglects the base rate, as if half of all sacks were mouldy.
      - name: posterior_neg
        ask: Find $P(\text{mouldy} \mid -)$.
        answer: (1 - p_pos_given_h)*prior/(1 - p_pos)
        checks:
          - answer/(1 - answer) == prior_odds*(1 - p_pos_given_h)/(1 - p_pos_given_not_h)
        mistakes:
          - answer: 1 - posterior_pos
            why: That is $P(\text{clean} \mid +)$. A different condition needs a new calculation.
    examples:
      - name: bayes-balanced-false-alarms
        given: {prior: 1/100, p_pos_given_h: 99/100, p_pos_given_not_h: 1/100}
        expect: {p_pos: 99/5000, likelihood_ratio: 99, posterior_pos: 1/2, posterior_neg: 1/9802}
      - name: bayes-rare-cause
        given: {prior: 1/50, p_pos_given_h: 9/10, p_pos_given_not_h: 1/20}
        expect: {p_pos: 67/1000, likelihood_ratio: 18, posterior_pos: 18/67, posterior_neg: 2/933}
      - name: bayes-common-cause
        given: {prior: 2/5, p_pos_given_h: 19/20, p_pos_given_not_h: 3/100}
        expect: {p_pos: 199/500, likelihood_ratio: 95/3, posterior_pos: 190/199, posterior_neg: 10/301}
    hints:
      - Each result can come from a mouldy sack or from a clean one. Draw the tree.
      - $P(H \mid E) = P(E \mid H)\,P(H)/P(E)$, where $P(E)$ adds both branches.
      - >-
        The positive branches are $<<p_pos_given_h>> \times <<prior>>$ and
        $<<p_pos_given_not_h>> \times <<1 - prior>>$.
    solution: |
      $$\begin{aligned}
      P(+) &= <<p_pos_given_h>> \times <<prior>> + <<p_pos_given_not_h>> \times <<1 - prior>> \\
      &= <<p_pos>>
      \end{aligned}$$

      $$P(\text{mouldy} \mid +) = \frac{<<p_pos_given_h*prior>>}{<<p_pos>>} <<equals(posterior_pos)>>$$

      $$P(\text{mouldy} \mid -) = \frac{<<1 - p_pos_given_h>> \times <<prior>>}{<<1 - p_pos>>} <<equals(posterior_neg)>>$$

  - id: posterior-against-base-rate
    question: |
      A test has a 95% hit rate and a 5% false-alarm rate. Why does a positive result mean so
      little at the left of this graph?

      ![The posterior after a positive result rises from 0 through one half at a base rate of 0.05](figure:curve)
    figures:
      curve:
        x: [0, 0.5]
        y: [0, 1]
        x_label: base rate
        y_label: posterior after a positive
        curves:
          - y: 0.95*x/(0.95*x + 0.05*(1 - x))
        points:
          - x: [0.05]
            y: [0.5]
    answer: >-
      When the condition is rare, 5% of the many unaffected cases outnumber 95% of the few
      affected ones. Hits and false alarms balance at a base rate of 0.05, the marked point.

  - id: missing-denominator-branch
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: >-
      Given $P(H) = 0.1$, $P(E \mid H) = 0.8$ and $P(E \mid H^c) = 0.2$, a student works out
      $P(H \mid E)$. Which step is the first to go wrong?
    choices:
      - text: $P(E) = 0.2 \times 0.9 = 0.18$
        correct: true
        why: The branch through $H$ is missing. $P(E) = 0.08 + 0.18 = 0.26$, so the posterior is about $0.31$.
      - text: $P(H \cap E) = 0.8 \times 0.1 = 0.08$
        why: This is the product rule, correctly used.
      - text: $P(H \mid E) = P(H \cap E)/P(E)$
        why: This is the definition of conditional probability.
      - text: $P(H \mid E) = 0.08/0.18 \approx 0.44$
        why: The value is wrong, but only because the denominator already was.
      - text: No step goes wrong.

  - id: natural-frequencies-method
    type: steps
    question: How do you find the chance of a condition after a positive test by natural frequencies?
    steps:
      - Imagine a large round population, such as 10,000 cases.
      - Split it by the base rate into affected and unaffected cases.
      - Count the positives in each group, using the hit rate and the false-alarm rate.
      - Divide the true positives by all the positives.

  - id: natural-frequencies-count
    type: computed
    tags: [exam]
    vars:
      bots: between(100, 800, step=100)
      hit: between(0.7, 0.95, step=0.05)
      alarm: between(0.02, 0.08, step=0.01)
    question: |
      Of 10,000 accounts on a forum, <<bots>> are bots. A filter flags <<percent(hit)>> of the
      bots and <<percent(alarm)>> of the people.
    parts:
      - name: flagged
        ask: How many accounts does it flag?
        answer: hit*bots + alarm*(10000 - bots)
        checks:
          - 10000 - answer == (1 - hit)*bots + (1 - alarm)*(10000 - bots)
        mistakes:
          - answer: hit*bots + alarm*10000
            why: The false-alarm rate applies only to the people, not to all accounts.
      - name: share
        ask: What fraction of the flagged accounts are bots?
        answer: hit*bots/flagged
        checks:
          - answer/(1 - answer) == bots/(10000 - bots) * hit/alarm
        mistakes:
          - answer: hit
            why: That is the fraction of bots that are flagged, the other way round.
          - answer: hit*bots/(alarm*(10000 - bots))
            why: The denominator lacks a branch. The flagged bots belong in it too.
    hints:
      - Work with head counts. How many of the accounts are people?
      - The fraction is true positives / (true positives + false positives).
      - Take <<percent(hit)>> of <<bots>>, and <<percent(alarm)>> of <<10000 - bots>>.
    solution: |
      The filter flags <<hit*bots>> of the <<bots>> bots and <<alarm*(10000 - bots)>> of the
      <<10000 - bots>> people, which makes <<flagged>> accounts.

      $$P(\text{bot} \mid \text{flagged}) = \frac{<<hit*bots>>}{<<flagged>>} <<equals(share)>>$$

  - id: bayes-three-suppliers
    type: computed
    tags: [exam]
    vars:
      a: between(0.3, 0.6, step=0.1)
      b: between(0.1, 0.3, step=0.1)
      c: 1 - a - b
      fail_a: between(0.01, 0.03, step=0.01)
      fail_b: between(0.02, 0.06, step=0.01)
      fail_c: between(0.04, 0.1, step=0.01)
      evidence: a*fail_a + b*fail_b + c*fail_c
    question: |
      A data centre buys all its disks from three suppliers.

      | Supplier | Share of disks | Fail within a year |
      | --- | --- | --- |
      | A | <<percent(a)>> | <<percent(fail_a)>> |
      | B | <<percent(b)>> | <<percent(fail_b)>> |
      | C | <<percent(c)>> | <<percent(fail_c)>> |

      A randomly chosen disk fails within a year. How likely is it to be from C?
    answer: c*fail_c/evidence
    checks:
      - 1/answer - 1 == (a/c)*(fail_a/fail_c) + (b/c)*(fail_b/fail_c)
    mistakes:
      - answer: fail_c/(fail_a + fail_b + fail_c)
        why: That ignores the priors, as if the suppliers had equal shares.
      - answer: c*fail_c
        why: That is the joint probability. Divide it by the probability of a failure.
    hints:
      - A failed disk has three possible origins, so the denominator has three branches.
      - $P(C \mid F) = P(F \mid C)\,P(C)/P(F)$, with $P(F)$ from total probability.
      - The branches are $<<a>> \times <<fail_a>>$, $<<b>> \times <<fail_b>>$ and $<<c>> \times <<fail_c>>$.
    solution: |
      Multiply along each row and add:

      $$P(F) = <<a*fail_a>> + <<b*fail_b>> + <<c*fail_c>> = <<evidence>>$$

      $$P(C \mid F) = \frac{<<c*fail_c>>}{<<evidence>>} <<equals(answer)>>$$

  # Odds and repeated evidence

  - id: odds
    type: definition
    term: odds (of an event)
    definition: The ratio $p/(1 - p)$ of the probability that an event happens to the probability that it does not.
    notes: To go back from a ratio $o$, use $p = o/(1 + o)$. So 3 to 1 in favour means $p = 3/4$.

  - id: bayes-rule-odds-form
    type: cloze
    priority: 1
    text: |
      Bayes' rule in odds form:

      $$\frac{P(H \mid D)}{P(H^c \mid D)} = {{c1::\frac{P(H)}{P(H^c)} }} \times {{c2::\frac{P(D \mid H)}{P(D \mid H^c)} }}$$
    wrong:
      c1: ['$\frac{P(H^c)}{P(H)}$', '$\frac{P(H)}{P(D)}$', '$\frac{P(D)}{P(H^c)}$']
      c2:
        - $\frac{P(D \mid H^c)}{P(D \mid H)}$
        - $\frac{P(D \mid H)}{P(D^c \mid H)}$
        - $\frac{P(D \mid H^c)}{P(D^c \mid H)}$
    notes: Posterior odds = prior odds × likelihood ratio. The evidence $P(D)$ cancels.

  - id: bayes-odds-update
    type: computed
    priority: 1
    tags: [exam]
    vars:
      against: choice(3, 4, 9, 19, 24, 49, 99)
      prior: 1/(1 + against)
      ratio: choice(2, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40)
    question: |
      A message has prior probability $<<prior>>$ of being phishing. It turns out to contain a
      phrase that is <<ratio>> times as likely in phishing as in other mail. How likely is
      phishing now?
    answer: ratio/(ratio + against)
    checks:
      - answer == prior*ratio/(prior*ratio + (1 - prior)*1)
    mistakes:
      - answer: ratio/against
        why: Those are the posterior odds. Convert them with $p = o/(1 + o)$.
      - answer: prior*ratio
        why: The likelihood ratio multiplies the odds, not the probability.
    hints:
      - You have only a ratio of likelihoods, so work with odds.
      - Posterior odds = prior odds × likelihood ratio, and $p = o/(1 + o)$.
      - The prior odds are $<<prior>>/<<1 - prior>> = 1/<<against>>$.
    solution: |
      The prior odds are 1 to <<against>>. Multiplying by <<ratio>> gives <<ratio>> to <<against>>, so

      $$P(\text{phishing} \mid \text{phrase}) = <<substituted(answer)>> <<equals(answer)>>$$

  - id: error-hunt-odds
    type: choice
    tags: [faulty-step, error-hunt]
    shuffle: false
    vars:
      faulty: shuffled([1, 2, 3, 4])[:choice(0, 1, 2)]
      m: choice(5, 10, 20, 25, 50)
      hit: choice(0.6, 0.8, 0.9)
      alarm: choice(0.05, 0.1, 0.2, 0.3)
      before: fraction(1/m if 1 in faulty else 1/(m - 1))
      divisor: 1 - hit if 2 in faulty else alarm
      ratio: hit/divisor
      after: fraction(before/ratio if 3 in faulty else before*ratio)
      chance: fraction(1/(1 + after) if 4 in faulty else after/(1 + after))
    require:
      - hit + alarm != 1 and after != 1
    question: |
      Given $P(H) = <<1/m>>$, $P(E \mid H) = <<hit>>$ and $P(E \mid H^c) = <<alarm>>$, a student works out $P(H \mid E)$.

      1. The prior odds of $H$ are $<<before>>$.
      2. The likelihood ratio is $<<hit>>/<<divisor>> = <<ratio>>$.
      3. So the posterior odds are $<<after>>$.
      4. So $P(H \mid E) = <<chance>>$.

      Which steps are wrong, if each may rely on the results before it? There may be none, or more than one.
    choices:
      - text: Step 1 is wrong.
        correct: before/(1 + before) != 1/m
        why: The odds are $P(H)/P(H^c) = 1/<<m - 1>>$.
      - text: Step 2 is wrong.
        correct: ratio*alarm != hit
        why: The ratio is $P(E \mid H)/P(E \mid H^c) = <<hit>>/<<alarm>>$.
      - text: Step 3 is wrong.
        correct: after/before != ratio
        why: The prior odds are multiplied by the ratio, which makes $<<fraction(before*ratio)>>$.
      - text: Step 4 is wrong.
        correct: chance/(1 - chance) != after
        why: Odds of $o$ mean a probability of $o/(1 + o)$, here $<<fraction(after/(1 + after))>>$.
      - text: No step is wrong.
        correct: len(faulty) == 0
    examples:
      - given: {faulty: [], m: 20, hit: 0.9, alarm: 0.3}
        expect: {answer: [false, false, false, false, true]}
      - given: {faulty: [1, 3], m: 25, hit: 0.8, alarm: 0.05}
        expect: {answer: [true, false, true, false, false]}
      - given: {faulty: [2, 4], m: 20, hit: 0.9, alarm: 0.3}
        expect: {answer: [false, true, false, true, false]}
      - given: {faulty: [4], m: 25, hit: 0.8, alarm: 0.05}
        expect: {answer: [false, false, false, true, false]}
    hints:
      - Redo each step from the results that the student had at that point.
    notes: Worked without a slip, $P(H \mid E) = <<fraction(hit/(hit + (m - 1)*alarm))>>$.

  - id: likelihood-ratio-one-changes-nothing
    type: truefalse
    tags: [exam]
    statement: An observation that has probability 0.99 under $H$ can leave the probability of $H$ unchanged.
    answer: true
    reason: >-
      It does so if it also has probability 0.99 under $H^c$. Only the likelihood *ratio* moves
      the odds, and here that is 1.
    symbols: {p: probability}
    claim: 0.99*p/(0.99*p + 0.99*(1 - p)) == p
    hints:
      - In the odds form of Bayes' rule, which other probability enters the update?

  - id: sequential-updating
    type: cloze
    text: >-
      In sequential updating, the {{c1::posterior}} after one observation is the prior for the
      next. The second observation's own likelihood $P(D_2 \mid H)$ can be used as it stands if
      the observations are {{c2::conditionally independent given each hypothesis::assumption}}.
    wrong:
      c2:
        - independent before any hypothesis is given
        - identically distributed given each hypothesis
        - mutually exclusive given each hypothesis
    notes: Without that assumption, the second update needs $P(D_2 \mid H, D_1)$.

  - id: bayes-two-tests-in-turn
    type: computed
    tags: [exam]
    vars:
      prior: choice(0.005, 0.01, 0.02, 0.05)
      p_pos_given_h: [choice(0.8, 0.9, 0.95), choice(0.8, 0.9, 0.95)]
      p_pos_given_not_h: [choice(0.04, 0.05, 0.1), choice(0.01, 0.02, 0.05)]
      s1: p_pos_given_h[0]
      s2: p_pos_given_h[1]
      f1: p_pos_given_not_h[0]
      f2: p_pos_given_not_h[1]
      odds1: prior/(1 - prior) * s1/f1
      odds2: odds1 * s2/f2
    question: |
      Of all turbine blades, <<percent(prior)>> are cracked. Two inspections raise an alarm at
      the rates below, independently given the state of the blade.

      | Inspection | If cracked | If sound |
      | --- | --- | --- |
      | Ultrasound | <<percent(s1)>> | <<percent(f1)>> |
      | X-ray | <<percent(s2)>> | <<percent(f2)>> |
    parts:
      - name: after_first
        ask: The ultrasound raises an alarm. How likely is a crack?
        answer: odds1/(1 + odds1)
        checks:
          - answer == prior*s1/(prior*s1 + (1 - prior)*f1)
        mistakes:
          - answer: s1
            why: That is the chance of an alarm given a crack, the other way round.
      - name: after_both
        ask: The X-ray then raises one too. How likely is a crack now?
        answer: odds2/(1 + odds2)
        checks:
          - answer == prior*s1*s2/(prior*s1*s2 + (1 - prior)*f1*f2)
        mistakes:
          - answer: prior*s2/(prior*s2 + (1 - prior)*f2)
            why: That starts again from the base rate. The first posterior is the new prior.
    examples:
      - name: bayes-two-signals
        given:
          prior: 1/200
          p_pos_given_h: [19/20, 9/10]
          p_pos_given_not_h: [1/25, 1/100]
        expect: {after_first: 95/891, after_both: 4275/4673}
    hints:
      - Update once for each alarm. Odds make this quick.
      - Each alarm multiplies the odds by its likelihood ratio, and $p = o/(1 + o)$.
      - The prior odds are $<<fraction(prior/(1 - prior))>>$, and the ratios are $<<s1/f1>>$ and $<<s2/f2>>$.
    solution: |
      After the ultrasound the odds are

      $$o_1 = <<fraction(prior/(1 - prior))>> \times \frac{<<s1>>}{<<f1>>} <<equals(odds1, 4)>>$$

      so the probability is $o_1/(1 + o_1) <<equals(after_first)>>$. After the X-ray,

      $$o_2 = o_1 \times \frac{<<s2>>}{<<f2>>} <<equals(odds2, 4)>>$$

      and the probability is $o_2/(1 + o_2) <<equals(after_both, 4)>>$.

  - id: update-order-is-irrelevant
    type: truefalse
    tags: [exam]
    statement: >-
      With observations that are independent given each hypothesis, updating on $D_1$ and then
      $D_2$ gives the same posterior as updating on $D_2$ and then $D_1$.
    answer: true
    reason: Either way, the prior odds are multiplied by the same two likelihood ratios.
    symbols: {p: probability, r1: positive, r2: positive}
    vars:
      first: p*r1/(p*r1 + 1 - p)
      second: p*r2/(p*r2 + 1 - p)
    instance: first*r2/(first*r2 + 1 - first) == second*r1/(second*r1 + 1 - second)
    hints:
      - Write the final odds in terms of the prior odds, for each order.

  - id: double-counted-evidence
    type: pitfall
    question: >-
      A program flags an image, with likelihood ratio 10. You run the same deterministic program
      on the same image, and it flags it again. By what factor have the odds grown in all?
    wrong: By $10 \times 10 = 100$.
    right: By 10. The second flag was certain given the first, so its ratio is 1.
    why: The separate likelihood ratios multiply when the observations are independent given each hypothesis, and these are not.

  # Counts and measurements as data

  - id: bayes-rule-with-pmfs
    type: cloze
    text: |
      Bayes' rule for discrete variables $X$ and $Y$, in terms of $p(x \mid y)$ and $p(y)$:

      $$p(y \mid x) = {{c1::\frac{p(x \mid y)\,p(y)}{\sum_{y'} p(x \mid y')\,p(y')} }}$$
    wrong:
      c1:
        - $\frac{p(x \mid y)\,p(y)}{\sum_{x'} p(x' \mid y)\,p(y)}$
        - $\frac{p(x \mid y)}{\sum_{y'} p(x \mid y')}$
        - $\frac{p(x \mid y)\,p(y)}{\sum_{y'} p(x \mid y')}$

  - id: bayes-rule-with-densities
    type: cloze
    text: |
      Bayes' rule for a continuous unknown $\theta$ with prior density $p(\theta)$:

      $$p(\theta \mid x) = \frac{p(x \mid \theta)\,p(\theta)}{ {{c1::\int p(x \mid \theta')\,p(\theta')\,d\theta'}} }$$
    wrong:
      c1:
        - $\int p(x \mid \theta')\,d\theta'$
        - $\int p(x' \mid \theta)\,p(\theta)\,dx'$
        - $\int p(x' \mid \theta)\,dx'$
    notes: If the observation $x$ is continuous too, its density serves as the likelihood.

  - id: bayes-from-a-poisson-count
    type: computed
    tags: [exam]
    vars:
      share: between(0.3, 0.8, step=0.1)
      priors: [share, 1 - share]
      rates: [between(1, 3), between(4, 6)]
      count: between(2, 5)
      low: rates[0]
      high: rates[1]
      likelihoods: >-
        [pmf(Poisson(rate), count) for rate in rates]
    question: |
      A server is quiet with prior probability $<<priors[0]>>$, and otherwise busy. The number
      of requests in a second is Poisson, $P(k) = e^{-\lambda}\lambda^k/k!$, with
      $\lambda = <<low>>$ when quiet and $\lambda = <<high>>$ when busy. In one second,
      <<count>> requests arrive.
    parts:
      - name: likelihood_ratio
        ask: Find the likelihood ratio of quiet to busy.
        answer: exp(high - low)*(low/high)^count
        checks:
          - answer == likelihoods[0]/likelihoods[1]
        mistakes:
          - answer: (low/high)^count
            why: The factors $e^{-\lambda}$ differ between the two states, so they do not cancel.
      - name: posterior_odds
        ask: Find the posterior odds of quiet to busy.
        answer: priors[0]/priors[1]*likelihood_ratio
        checks:
          - answer*priors[1]*likelihoods[1] == priors[0]*likelihoods[0]
      - name: posterior
        ask: How likely is it that the server is quiet?
        answer: posterior_odds/(1 + posterior_odds)
        checks:
          - answer == priors[0]*likelihoods[0]/dot(priors, likelihoods)
        mistakes:
          - answer: likelihoods[0]
            why: That is the likelihood, the chance of this count from a quiet server.
    examples:
      - name: bayes-poisson-likelihoods
        given:
          priors: [3/5, 2/5]
          rates: [2, 5]
          count: 4
        expect:
          likelihoods: [0.0902235, 0.175467]
          likelihood_ratio: 0.51419
          posterior_odds: 0.771285
          posterior: 0.435438
    hints:
      - Each state's likelihood is its Poisson probability of the observed count.
      - Posterior odds = prior odds × likelihood ratio, and $p = o/(1 + o)$.
      - The factorials cancel, leaving the ratio $e^{<<high - low>>} \times (<<low>>/<<high>>)^{<<count>>}$.
    solution: |
      The likelihoods are about $<<sig(likelihoods[0], 4)>>$ (quiet) and $<<sig(likelihoods[1], 4)>>$ (busy). Their ratio is

      $$\frac{e^{-<<low>>} \times <<low>>^{<<count>>}}{e^{-<<high>>} \times <<high>>^{<<count>>}} \approx <<sig(likelihood_ratio, 4)>>$$

      Multiplying by the prior odds $<<priors[0]>>/<<priors[1]>>$ gives
      $o \approx <<sig(posterior_odds, 4)>>$, so the probability is $o/(1 + o) <<equals(posterior)>>$.

  - id: bayes-from-a-gaussian-reading
    type: computed
    tags: [exam]
    vars:
      share: choice(0.1, 0.2, 0.25, 0.3, 0.4)
      priors: [1 - share, share]
      means: [0, between(2, 4)]
      spread: choice(1, 2, 4)
      variances: [spread, spread]
      x: between(0.5, 3, step=0.5)
      exponent: ((x - means[0])^2 - (x - means[1])^2)/(2*variances[0])
      densities: >-
        [pdf(Normal(means[i], var=variances[i]), x) for i in range(2)]
    require:
      - 0 < abs(exponent) <= 3
    question: |
      A pump is worn with prior probability $<<priors[1]>>$, and otherwise healthy. Its vibration
      score is Gaussian with variance $\sigma^2 = <<variances[0]>>$, and with mean $<<means[0]>>$
      if healthy or $<<means[1]>>$ if worn. The score is $x = <<x>>$. The Gaussian density is

      $$p(x) = \frac{1}{\sqrt{2\pi\sigma^2}}\,e^{-(x - \mu)^2/(2\sigma^2)}$$
    parts:
      - name: likelihood_ratio
        ask: Find the likelihood ratio of worn to healthy.
        answer: exp(exponent)
        checks:
          - answer == densities[1]/densities[0]
        mistakes:
          - answer: exp(2*exponent)
            why: The Gaussian exponent divides by $2\sigma^2$, not by $\sigma^2$.
          - answer: exp(-exponent)
            why: That is the ratio of healthy to worn.
      - name: posterior_odds
        ask: Find the posterior odds of worn to healthy.
        answer: priors[1]/priors[0]*likelihood_ratio
        checks:
          - answer*priors[0]*densities[0] == priors[1]*densities[1]
      - name: posterior
        ask: How likely is it that the pump is worn?
        answer: posterior_odds/(1 + posterior_odds)
        checks:
          - answer == priors[1]*densities[1]/dot(priors, densities)
        mistakes:
          - answer: likelihood_ratio/(1 + likelihood_ratio)
            why: That neglects the base rate, as if half of all pumps were worn.
    examples:
      - name: bayes-gaussian-likelihoods
        given:
          priors: [4/5, 1/5]
          means: [0, 2]
          variances: [1, 1]
          x: 3/2
        expect: {likelihood_ratio: 2.71828, posterior_odds: 0.67957, posterior: 0.40461}
    hints:
      - The reading is continuous, so the likelihoods are densities. Their constants cancel.
      - Posterior odds = prior odds × likelihood ratio, and $p = o/(1 + o)$.
      - >-
        The squared distances are $<<(x - means[0])^2>>$ from the healthy mean and
        $<<(x - means[1])^2>>$ from the worn one, and $2\sigma^2 = <<2*variances[0]>>$.
    solution: |
      The variances are equal, so only the exponents differ:

      $$\frac{p(x \mid \text{worn})}{p(x \mid \text{healthy})} = \exp\left(\frac{<<(x - means[0])^2>> - <<(x - means[1])^2>>}{<<2*variances[0]>>}\right)$$

      That is about $<<sig(likelihood_ratio, 4)>>$. Multiplying by the prior odds
      $<<priors[1]>>/<<priors[0]>>$ gives $o \approx <<sig(posterior_odds, 4)>>$, so the
      probability is $o/(1 + o) <<equals(posterior)>>$.
