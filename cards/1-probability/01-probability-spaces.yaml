bank: cardproof-ml
title: Probability spaces
deck: 1 Probability review::1.1 Probability spaces
tags: [probability, probability-spaces]

cards:
  # Outcomes and events

  - id: outcome
    type: definition
    term: outcome (of a random experiment)
    definition: One complete result of a random experiment. Exactly one occurs each time the experiment is run.

  - id: sample-space
    type: definition
    term: sample space
    definition: The set $\Omega$ of all possible outcomes of a random experiment.
    translations: {tr: örneklem uzayı}

  - id: event
    type: definition
    term: event (in probability)
    definition: >-
      A set of outcomes to which a probability is assigned. It happens when the result of the
      experiment lies in it.
    translations: {tr: olay}

  - id: power-set
    type: definition
    term: power set
    definition: The collection of all subsets of $\Omega$, including $\emptyset$ and $\Omega$ itself.
    notes: If $\Omega$ has $n$ outcomes, it has $2^n$ members. For a finite $\Omega$ it is the usual collection of events.

  - id: outcomes-versus-events-count
    type: choice
    tags: [exam, lookalike]
    question: >-
      A coin is tossed twice and the sequence is recorded. If every subset of the sample space is an
      event, how many outcomes and how many events are there?
    choices:
      - text: 4 outcomes and 16 events
        correct: true
        why: The outcomes are HH, HT, TH and TT. Each is in or out of a subset, which makes $2^4$ subsets.
      - text: 4 outcomes and 4 events
        why: An event may hold any number of outcomes, not just one.
      - text: 3 outcomes and 8 events
        why: The sequence is recorded, so HT and TH are different outcomes.
      - text: 4 outcomes and 14 events
        why: The empty set and the whole sample space are events too.

  - id: disjoint-events
    type: definition
    term: disjoint (mutually exclusive) events
    definition: Events that have no outcome in common, so that no two of them can happen together.

  - id: partition
    type: definition
    term: partition (of a sample space)
    definition: >-
      A collection of non-empty events that do not overlap and together cover the sample space, so
      that exactly one of them happens.

  - id: partition-of-a-die
    type: choice
    tags: [exam]
    question: Which is a partition of the sample space $\{1, 2, 3, 4, 5, 6\}$?
    choices:
      - text: $\{1\}$, $\{2, 4, 6\}$, $\{3, 5\}$
        correct: true
      - text: $\{1, 2, 3\}$, $\{3, 4\}$, $\{5, 6\}$
        why: The outcome 3 lies in two of the sets.
      - text: $\{1, 2\}$, $\{3, 4\}$, $\{6\}$
        why: The sets are disjoint, but the outcome 5 is not covered.
      - text: $\{1, 3, 5\}$, $\{2, 4, 6\}$, $\{1, 6\}$
        why: The third set overlaps both of the others.

  - id: de-morgan-laws
    type: cloze
    text: |
      De Morgan's laws for events:

      - $(A \cup B)^c = {{c1::A^c \cap B^c}}$
      - $(A \cap B)^c = {{c2::A^c \cup B^c}}$
    wrong:
      c1: [$A^c \cup B^c$, $A \cap B$, $A \cup B$]
      c2: [$A^c \cap B^c$, $A \cap B$, $A \cup B$]
    notes: The opposite of "at least one" is "neither". The opposite of "both" is "at least one fails".

  # The axioms and what follows from them

  - id: probability-measure
    type: definition
    term: probability measure
    definition: >-
      A function that gives each event a non-negative number, gives the whole sample space 1, and adds
      up over countably many disjoint events.
    translations: {tr: olasılık ölçüsü}
    notes: Without the requirement that the total be 1, it is simply a *measure*, like length or area.

  - id: probability-axioms
    type: cloze
    priority: 1
    text: |
      The three axioms of probability:

      1. Every event has $P(A) {{c1::\ge 0}}$.
      2. $P(\Omega) = {{c2::1}}$.
      3. If $A_1, A_2, \dots$ are {{c3::pairwise disjoint}}, then $P(\bigcup_i A_i) = \sum_i P(A_i)$.
    wrong:
      c1: [$> 0$, $< 1$, $= |A|/|\Omega|$]
      c3: [pairwise independent, equally likely, jointly exhaustive]

  - id: probability-triple
    type: cloze
    text: |
      A probability space is a triple $(\Omega, \mathcal{F}, P)$, in which

      - $\Omega$ is {{c1::the sample space, the set of all outcomes}}
      - $\mathcal{F}$ is {{c2::the collection of events, a σ-algebra of subsets of $\Omega$}}
      - $P$ is {{c3::the probability measure, a function from $\mathcal{F}$ to $[0, 1]$}}
    wrong:
      c1:
        - the sample space, the set of all events
        - the sample, the outcomes that were observed
        - the sample, the outcomes of positive probability
      c2:
        - the collection of outcomes, a finite subset of $\Omega$
        - the collection of events, a partition of $\Omega$
        - the collection of variables, the functions on $\Omega$
      c3:
        - the probability measure, a function from $\Omega$ to $[0, 1]$
        - the probability density, a function from $\Omega$ to $[0, \infty)$
        - the probability density, a function from $\mathcal{F}$ to $[0, \infty)$

  - id: sigma-algebra
    type: definition
    term: σ-algebra
    definition: >-
      A collection of subsets of $\Omega$ that contains $\Omega$, the complement of each of its members,
      and the union of any countably many of them.
    notes: So "not", "or" and "and" never lead from events to a set that has no probability.

  - id: which-is-a-sigma-algebra
    type: choice
    tags: [exam]
    question: With $\Omega = \{1, 2, 3\}$, which collection can be the $\mathcal{F}$ of a probability space $(\Omega, \mathcal{F}, P)$?
    choices:
      - text: $\emptyset$, $\{1\}$, $\{2, 3\}$, $\Omega$
        correct: true
        why: Every complement and every union of these is among them. $\mathcal{F}$ need not hold all subsets.
      - text: $\emptyset$, $\{1\}$, $\{1, 2\}$, $\Omega$
        why: The complement of $\{1\}$ is missing, and so is that of $\{1, 2\}$.
      - text: $\emptyset$, $\{1\}$, $\{2\}$, $\{1, 3\}$, $\{2, 3\}$, $\Omega$
        why: All the complements are there, but the union $\{1, 2\}$ is not.
      - text: $\{1\}$, $\{2\}$, $\{3\}$
        why: That is a partition. It lacks $\Omega$, and every other union of two or more of its sets.

  - id: probability-triple-of-a-coin
    question: Write out the probability space $(\Omega, \mathcal{F}, P)$ for one toss of a coin that lands heads with probability $p$.
    answer: |
      - $\Omega = \{H, T\}$.
      - $\mathcal{F}$ holds the four events $\emptyset$, $\{H\}$, $\{T\}$ and $\Omega$.
      - $P$ gives them $0$, $p$, $1 - p$ and $1$, in that order.

  - id: frequentist-reading
    type: definition
    term: frequentist interpretation of probability
    definition: The view that $P(A)$ is the long-run share of repetitions of an experiment in which $A$ happens.

  - id: bayesian-reading
    type: definition
    term: Bayesian interpretation of probability
    definition: >-
      The view that $P(A)$ is a degree of belief given what one knows, so that it also applies to
      one-off events and to unknown constants.

  - id: both-readings-share-the-axioms
    type: truefalse
    tags: [exam]
    statement: Frequentist and Bayesian probabilities obey the same rules of calculation.
    answer: true
    reason: >-
      Both satisfy the same axioms, and hence the same theorems. They differ on what a probability
      means, and on which things may be given one.
    hints:
      - Take the three axioms in turn. Does a long-run frequency obey each? Must a coherent degree of belief?

  - id: complement-rule
    type: cloze
    text: The complement of an event $A$ has probability $P(A^c) = {{c1::1 - P(A)}}$.
    wrong:
      c1: [$1/P(A)$, $P(A) - 1$, $1 + P(A)$]
    notes: $A$ and $A^c$ are disjoint and their union is $\Omega$, so their probabilities add up to 1.

  - id: complement-pair-check
    type: computed
    vars:
      stated: between(0.15, 0.85, step=0.05)
      p: [stated, 1 - stated + choice(0, 0, 0, 0, -0.1, -0.05, 0.05, 0.1)]
    question: >-
      A forecaster gives probability $<<p[0]>>$ to "it rains tomorrow" and $<<p[1]>>$ to "it does not
      rain tomorrow".
    parts:
      - name: total
        ask: By additivity, what probability has she given to the whole sample space?
        answer: p[0] + p[1]
        checks:
          - 1 - answer == (1 - p[0]) - p[1]
        mistakes:
          - answer: p[0] + p[1] - p[0]*p[1]
            why: The two events are disjoint, so there is no overlap to subtract.
      - name: valid
        ask: Her figures are consistent with the axioms.
        answer: total == 1
        checks:
          - answer == (p[1] == pmf(Bernoulli(p[0]), 0))
    examples:
      - name: complement-pair-validity
        given: {p: [3/5, 1/2]}
        expect: {total: 11/10, valid: false}
    hints:
      - Exactly one of the two events must happen.
      - $P(A) + P(A^c) = P(\Omega)$, which must be 1.
      - Compare $<<p[0]>> + <<p[1]>>$ with 1.
    solution: |
      The events are disjoint and cover everything, so her figures imply
      $P(\Omega) = <<p[0]>> + <<p[1]>> = <<total>>$.
      <<"That is what the axioms require." if valid else "The axioms require exactly 1, so the figures are inconsistent.">>

  - id: monotonicity-of-probability
    type: cloze
    text: 'Monotonicity of probability: if $A \subseteq B$, then ${{c1::P(A) \le P(B)}}$.'
    wrong:
      c1: [$P(A) < P(B)$, $P(A) \ge P(B)$, $P(A) > P(B)$]

  - id: monotonicity-proof
    type: steps
    tags: [proof]
    question: How do the axioms show that $A \subseteq B$ implies $P(A) \le P(B)$?
    steps:
      - Split $B$ into the disjoint pieces $A$ and $B \setminus A$.
      - Use additivity to get $P(B) = P(A) + P(B \setminus A)$.
      - Drop the last term, which is non-negative, to get $P(B) \ge P(A)$.
    hints:
      - Additivity is about disjoint events. Which two make up $B$?

  - id: derive-probability-of-difference
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {a: probability, b: probability, u: real}
    assume:
      - a <= b
    question: >-
      Let $A \subseteq B$, with $P(A) = a$ and $P(B) = b$. Derive $P(B \setminus A)$ from the axioms, in
      terms of $a$ and $b$.
    answer: b - a
    checks:
      # On a uniform draw from [0, 1], take A = [0, a] and B = [0, b].
      - answer == integrate(1, u, a, b)
    examples:
      - name: even but not six on a fair die
        given: {a: 1/6, b: 1/2}
        expect: {answer: 1/3}
    mistakes:
      - answer: b*(1 - a)
        why: That multiplies as if the events were independent, but $A$ lies inside $B$.
    hints:
      - Write $B$ as a union of two disjoint events.
      - Apply additivity to $A$ and $B \setminus A$.
    solution: |
      $B$ is the disjoint union of $A$ and $B \setminus A$, so $b = a + P(B \setminus A)$ and

      $$P(B \setminus A) = b - a$$

      No probability is negative, so $a \le b$. That is monotonicity.

  - id: conjunction-can-be-likelier
    type: truefalse
    tags: [exam]
    statement: If learning $A$ makes $B$ more likely, then "$A$ and $B$" is more probable than $B$ alone.
    answer: false
    reason: $A \cap B \subseteq B$, so $P(A \cap B) \le P(B)$ by monotonicity. Adding detail never adds probability.
    symbols: {a: probability, given_a: probability, otherwise: probability}
    assume:
      - given_a > otherwise
    claim: a*given_a > a*given_a + (1 - a)*otherwise
    hints:
      - Draw a Venn diagram, and shade first "$A$ and $B$" and then $B$.

  # Counting outcomes

  - id: unequal-outcomes-counted-alike
    type: pitfall
    question: Two fair coins are tossed independently. How likely is exactly one head?
    wrong: $1/3$, since the number of heads is 0, 1 or 2.
    right: $1/2$, from HT and TH among the four equally likely sequences.
    why: Favourable over possible works only for equally likely outcomes, and the three head counts are not.

  - id: two-dice-total
    type: computed
    tags: [exam]
    vars:
      red: choice(4, 6, 8, 10, 12)
      blue: choice(6, 8, 10, 12)
      total: between(4, 14)
      lowest: max(1, total - blue)
      highest: min(red, total - 1)
      ways: highest - lowest + 1
    require:
      - red <= blue
      - ways >= 2
    question: |
      A red die with <<red>> faces and a blue die with <<blue>> faces are rolled. Both are numbered
      from 1, and all pairs of faces are equally likely. How likely is a total of <<total>>?
    answer: ways/(red*blue)
    checks:
      - answer == sum(1/blue for r in range(1, red + 1) if 1 <= total - r <= blue)/red
    mistakes:
      - answer: 1/(red + blue - 1)
        why: That treats the possible totals as equally likely. It is the pairs of faces that are.
    hints:
      - Take the pairs (red, blue) as outcomes, not the totals.
      - With equally likely outcomes, $P(A) = |A|/|\Omega|$.
      - There are $<<red>> \times <<blue>>$ pairs. For this total, the red die can show anything from <<lowest>> to <<highest>>.
    solution: |
      Each red face from <<lowest>> to <<highest>> has exactly one blue partner that makes <<total>>. That
      gives <<ways>> of the <<red*blue>> pairs:

      $$\frac{<<ways>>}{<<red*blue>>} <<equals(answer)>>$$

  - id: events-over-repeated-trials
    type: computed
    tags: [exam]
    vars:
      trials: between(3, 6)
      p: between(0.15, 0.9, step=0.05)
      # Element k is the probability of one particular sequence with k successes.
      weight: >-
        [p^k*(1 - p)^(trials - k) for k in range(trials + 1)]
      first_is_success: sum(binomial(trials - 1, k)*weight[k + 1] for k in range(trials))
    question: |
      An archer shoots <<trials>> arrows. Each hits with probability $<<p>>$, independently of the
      others. An outcome is the whole sequence of hits and misses.
    parts:
      - name: outcomes
        ask: How many outcomes are there?
        answer: 2^trials
        checks:
          - answer == sum(binomial(trials, k) for k in range(trials + 1))
        mistakes:
          - answer: trials + 1
            why: That counts the possible numbers of hits, not the sequences.
      - name: at_least_one_failure
        ask: How likely is at least one miss?
        answer: 1 - p^trials
        checks:
          - answer == sum(binomial(trials, k)*weight[k] for k in range(trials))
        mistakes:
          - answer: trials*(1 - p)
            why: The events "arrow $i$ misses" overlap, so their probabilities cannot be added.
      - name: exactly_two_successes
        ask: How likely are exactly two hits?
        answer: binomial(trials, 2)*p^2*(1 - p)^(trials - 2)
        checks:
          - answer == sum(weight[2] for second in range(trials) for first in range(second))
        mistakes:
          - answer: weight[2]
            why: That is one sequence with two hits. The hits can fall in several places.
    examples:
      - name: three-fair-trials-events
        given: {trials: 3, p: 1/2}
        expect: {outcomes: 8, at_least_one_failure: 7/8, exactly_two_successes: 3/8, first_is_success: 1/2}
    hints:
      - An event's probability is the sum over its sequences. Sometimes the complement has fewer.
      - One sequence of $n$ shots with $k$ hits has probability $p^k(1 - p)^{n - k}$, and there are $\binom{n}{k}$ of them.
      - Only one sequence has no miss, and <<binomial(trials, 2)>> sequences have exactly two hits.
    solution: |
      Each arrow has two results, so there are $2^{<<trials>>} = <<outcomes>>$ sequences. Only one has no miss:

      $$P(\text{some miss}) = 1 - <<p>>^{<<trials>>} <<equals(at_least_one_failure, 5)>>$$

      Two hits can be placed in $\binom{<<trials>>}{2} = <<binomial(trials, 2)>>$ ways:

      $$\begin{aligned} P(\text{two hits}) &= <<binomial(trials, 2)>> \times <<p>>^2 \times <<1 - p>>^{<<trials - 2>>} \\ &<<equals(exactly_two_successes)>> \end{aligned}$$

  # Unions

  - id: inclusion-exclusion-two-events
    type: cloze
    text: For any two events, $P(A \cup B) = {{c1::P(A) + P(B) - P(A \cap B)}}$.
    wrong:
      c1: [$P(A) + P(B)$, '$P(A) + P(B) - P(A)\,P(B)$', $P(A) + P(B) - 2P(A \cap B)$]

  - id: overlapping-events-added
    type: pitfall
    question: A fair die is rolled. How likely is a number that is even or greater than 3?
    wrong: $\frac{3}{6} + \frac{3}{6} = 1$
    right: $\frac{3}{6} + \frac{3}{6} - \frac{2}{6} = \frac{2}{3}$
    why: The outcomes 4 and 6 lie in both events, so plain addition counts them twice.

  - id: union-of-two-overlapping-events
    type: computed
    tags: [exam]
    vars:
      a: between(0.2, 0.5, step=0.05)
      b: between(0.15, 0.45, step=0.05)
      both: between(0.05, 0.2, step=0.05)
    require:
      - both < min(a, b)
    question: |
      In a collection of photographs, <<percent(a)>> are blurred, <<percent(b)>> are too dark, and
      <<percent(both)>> are both. One is picked at random.
    parts:
      - name: either
        ask: How likely is it to have at least one of these faults?
        answer: a + b - both
        checks:
          - answer == sum([a - both, both, b - both])
        mistakes:
          - answer: a + b
            why: That counts the photographs with both faults twice.
      - name: neither
        ask: How likely is it to have neither?
        answer: 1 - either
        checks:
          - answer + (b - both) == 1 - a
        mistakes:
          - answer: 1 - both
            why: That is "not both". By De Morgan's law, "neither" is the complement of the union.
    hints:
      - Draw a Venn diagram. Which region lies in both events?
      - $P(A \cup B) = P(A) + P(B) - P(A \cap B)$, and $A^c \cap B^c = (A \cup B)^c$.
      - Subtract $<<both>>$ from $<<a>> + <<b>>$.
    solution: |
      $$P(A \cup B) = <<a>> + <<b>> - <<both>> = <<either>>$$

      $$P(A^c \cap B^c) = 1 - <<either>> = <<neither>>$$

  - id: large-events-must-overlap
    type: truefalse
    tags: [exam]
    statement: If $P(A) = 0.7$ and $P(B) = 0.6$, then $P(A \cap B)$ is at least $0.3$.
    answer: true
    reason: $P(A \cap B) = 0.7 + 0.6 - P(A \cup B)$, and the union has probability at most 1.
    symbols: {neither: nonnegative}
    claim: 0.7 + 0.6 - (1 - neither) >= 0.3
    hints:
      - Write down inclusion–exclusion. How large can $P(A \cup B)$ be?

  - id: union-bracket-formula
    type: cloze
    priority: 1
    text: |
      Whatever the dependence between the events, their separate probabilities bracket the union:

      $${{c1::\max_i P(A_i)}} \le P\left(\bigcup_i A_i\right) \le {{c2::\sum_i P(A_i)}}$$
    wrong:
      c1: [$\sum_i P(A_i)$, $1 - \prod_i (1 - P(A_i))$, $1 - \min_i P(A_i)$]
      c2: [$\max_i P(A_i)$, $1 - \prod_i (1 - P(A_i))$, $\prod_i P(A_i)$]
    notes: The right-hand inequality is the **union bound**. The left-hand one is monotonicity.

  - id: union-bound-proof
    type: steps
    tags: [proof]
    question: How is the union bound $P(\bigcup_i A_i) \le \sum_i P(A_i)$ proved?
    steps:
      - Let $B_i$ be the part of $A_i$ that lies in none of the earlier events.
      - Note that the $B_i$ are disjoint and have the same union as the $A_i$.
      - Use additivity to get $P(\bigcup_i A_i) = \sum_i P(B_i)$.
      - Bound each term by $P(A_i)$, by monotonicity.
    hints:
      - Trim the events until they are disjoint, without changing their union.

  - id: derive-union-of-two
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {a: probability, b: probability, c: probability}
    question: >-
      Let $P(A) = a$, $P(B) = b$ and $P(A \cap B) = c$. Derive $P(A \cup B)$ from the axioms, in terms
      of $a$, $b$ and $c$.
    answer: a + b - c
    checks:
      - answer == sum([a - c, c, b - c])
    mistakes:
      - answer: a + b - 2*c
        why: That removes the overlap altogether, leaving "exactly one of the two".
    hints:
      - Additivity needs disjoint events. Use $A$ and $B \setminus A$.
      - $B \setminus A$ and $A \cap B$ together make up $B$.
    solution: |
      $B$ splits into $A \cap B$ and $B \setminus A$, so $P(B \setminus A) = b - c$. The union splits
      into $A$ and $B \setminus A$, so

      $$P(A \cup B) = a + b - c$$

      Since $c \ge 0$, this is at most $a + b$: the union bound for two events.

  - id: union-bound-under-dependence
    type: truefalse
    tags: [exam]
    statement: $P(A \cup B) \le P(A) + P(B)$ holds however strongly $A$ and $B$ depend on each other.
    answer: true
    reason: The sum counts every outcome of the union at least once. The proof uses the axioms alone.
    symbols: {a_only: nonnegative, b_only: nonnegative, both: nonnegative}
    claim: a_only + both + b_only <= (a_only + both) + (b_only + both)
    hints:
      - Compare the two sides by inclusion–exclusion. Which assumptions does that need?

  - id: union-bound-tight-when-disjoint
    type: truefalse
    tags: [exam, lookalike]
    statement: The union bound holds with equality for pairwise disjoint events.
    answer: true
    reason: No outcome is then counted twice, and the equality is the additivity axiom.
    symbols: {a: probability, b: probability}
    assume:
      - a + b <= 1
    # Given that A did not happen, all of B's probability is still available.
    instance: 1 - (1 - a)*(1 - b/(1 - a)) == a + b
    hints:
      - For two events, what is the gap between the bound and $P(A \cup B)$?

  - id: union-bound-tight-when-independent
    type: truefalse
    tags: [exam, lookalike]
    statement: The union bound holds with equality for independent events.
    answer: false
    reason: >-
      Independent events of positive probability overlap. For two of them the sum is too large by
      $P(A)\,P(B)$, which is small only if one of them is rare.
    symbols: {a: probability, b: probability}
    claim: 1 - (1 - a)*(1 - b) == a + b
    hints:
      - For two such events, write $P(A \cup B)$ in terms of $P(A)$ and $P(B)$.

  - id: independent-union-formula
    type: cloze
    text: |
      If $A_1, \dots, A_n$ are independent, with probabilities $p_1, \dots, p_n$, then exactly

      $$P\left(\bigcup_i A_i\right) = {{c1::1 - \prod_i (1 - p_i)}}$$
    wrong:
      c1: [$1 - \prod_i p_i$, $\prod_i (1 - p_i)$, $\sum_i p_i$]
    notes: By De Morgan's law, "at least one" is the complement of "none".

  - id: union-bracket-three-faults
    type: computed
    tags: [exam]
    vars:
      p: [between(0.01, 0.1, step=0.01), between(0.01, 0.1, step=0.01), between(0.01, 0.1, step=0.01)]
    question: |
      On a given night, a job's download fails with probability $<<p[0]>>$, its backup with probability
      $<<p[1]>>$ and its report with probability $<<p[2]>>$. Let $F$ be the event that at least one fails.
    parts:
      - name: lower
        ask: With nothing known about their dependence, what is the least that $P(F)$ can be?
        answer: max(p)
        checks:
          - all(answer >= chance for chance in p) and count(p, answer) > 0
        mistakes:
          - answer: min(p)
            why: $F$ contains each of the events, so it is at least as likely as the likeliest.
      - name: upper
        ask: What is the most that it can be?
        answer: sum(p)
        checks:
          # Inclusion-exclusion for independent events, solved for the sum.
          - answer == 1 - prod(1 - chance for chance in p) + p[0]*p[1] + p[0]*p[2] + p[1]*p[2] - prod(p)
      - name: if_independent
        ask: What is $P(F)$ if the failures are independent?
        answer: 1 - prod(1 - chance for chance in p)
        checks:
          - answer == p[0] + (1 - p[0])*p[1] + (1 - p[0])*(1 - p[1])*p[2]
        mistakes:
          - answer: prod(p)
            why: That is the chance that all three fail.
          - answer: sum(p)
            why: Independent events overlap, so the sum is too large.
    examples:
      - name: union-bracket-a
        given: {p: [1/50, 3/100, 1/100]}
        expect: {lower: 3/100, upper: 3/50, if_independent: 29453/500000}
    hints:
      - Picture the events overlapping as much as possible, and then not at all.
      - $\max_i p_i \le P(F) \le \sum_i p_i$, and under independence $P(F) = 1 - \prod_i (1 - p_i)$.
      - Under independence, nothing fails with probability $<<1 - p[0]>> \times <<1 - p[1]>> \times <<1 - p[2]>>$.
    solution: |
      If the likeliest failure contains the others, $P(F) = <<lower>>$. If they are disjoint,
      $P(F) = <<p[0]>> + <<p[1]>> + <<p[2]>> = <<upper>>$. If they are independent,

      $$\begin{aligned} P(F) &= 1 - <<1 - p[0]>> \times <<1 - p[1]>> \times <<1 - p[2]>> \\ &= <<if_independent>> \end{aligned}$$

  - id: union-bound-from-guarantees
    type: computed
    tags: [exam]
    vars:
      caps: [between(0.01, 0.05, step=0.01), between(0.01, 0.05, step=0.01), between(0.02, 0.1, step=0.02)]
    question: |
      An analysis rests on three estimates made from the same data. They are wrong with probability at
      most $<<caps[0]>>$, $<<caps[1]>>$ and $<<caps[2]>>$. Nothing is known about their dependence.
    parts:
      - name: upper
        ask: At most how likely is it that one or more of them is wrong?
        answer: sum(caps)
        checks:
          # The worst case: each estimate fails only where the earlier ones held.
          - 1 - answer == (1 - caps[0])*(1 - caps[1]/(1 - caps[0]))*(1 - caps[2]/(1 - caps[0] - caps[1]))
        mistakes:
          - answer: 1 - prod(1 - cap for cap in caps)
            why: That assumes independence. Disjoint failures would be worse.
          - answer: max(caps)
            why: That would need the failures to coincide, which is the best case.
      - name: all_right
        ask: At least how likely is it that all three are right?
        answer: 1 - upper
        checks:
          - answer == sum(1 - cap for cap in caps) - 2
    examples:
      - name: union-bound-from-caps
        given: {caps: [1/100, 1/100, 1/100]}
        expect: {upper: 3/100}
    hints:
      - You need a bound that holds under any dependence.
      - $P(\bigcup_i A_i) \le \sum_i P(A_i)$, and "all right" is the complement of that union.
      - Add $<<caps[0]>>$, $<<caps[1]>>$ and $<<caps[2]>>$.
    solution: |
      By the union bound, some estimate is wrong with probability at most
      $<<caps[0]>> + <<caps[1]>> + <<caps[2]>> = <<upper>>$. So all three are right with probability at
      least $1 - <<upper>> = <<all_right>>$.
