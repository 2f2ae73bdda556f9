bank: cardproof-ml
title: Text and Markov chains
deck: 2 Bayesian methods::2.7 Text and Markov chains
tags: [bayesian, markov-chains]

functions:
  moves(sequences): flatten([zip(s[:-1], s[1:]) for s in sequences])
  tally(pairs, n): '[[count(pairs, [i, j]) for j in range(1, n + 1)] for i in range(1, n + 1)]'
  fractions(rows): '[[fraction(p) for p in row] for row in rows]'

cards:
  # Text without order

  - id: bag-of-words-term
    type: definition
    term: bag of words
    definition: The representation of a document by how often each vocabulary item occurs in it, and nothing else.

  - id: word-counts-discard-order
    type: truefalse
    tags: [exam]
    statement: A bag-of-words classifier must give "the cat chased the dog" and "the dog chased the cat" the same prediction.
    answer: true
    reason: The two have the same word counts, and the counts are all that it sees. A Markov chain keeps some of the order.
    claim: sorted(["the", "cat", "chased", "the", "dog"]) == sorted(["the", "dog", "chased", "the", "cat"])
    hints:
      - Write out the feature vector of each sentence.

  - id: bag-of-words-phrase-probability
    type: computed
    vars:
      total: choice(20, 25, 40, 50)
      very: between(2, 6)
      good: between(3, 9)
      words: concat(["very" for _ in range(very)], ["good" for _ in range(good)], ["" for _ in range(total - very - good)])
    question: |
      A training text of <<total>> words contains "very" <<very>> times and "good" <<good>> times. A
      bag-of-words model draws each word independently, with maximum-likelihood probabilities. How
      likely are its next three words to be "very very good", in that order?
    answer: (very/total)^2*(good/total)
    checks:
      - 3*answer == pmf(Binomial(3, mean([w != "" for w in words])), 3)*pmf(Binomial(3, very/(very + good)), 2)
    mistakes:
      - answer: 3*(very/total)^2*(good/total)
        why: That is the probability of these counts, in any of the three orders.
      - answer: (very/total)*(good/total)
        why: Every occurrence contributes a factor, so "very" counts twice.
    hints:
      - The words are independent, so their probabilities multiply.
      - The estimate for a word is its count divided by the length of the text.
      - $P(\text{very}) = <<very/total>>$ and $P(\text{good}) = <<good/total>>$.
    solution: |
      $$P = <<substituted(answer)>> = <<fraction(answer)>>$$

      The model gives "good very very" the same probability.

  # Chains

  - id: markov-property-term
    type: definition
    priority: 1
    term: Markov property
    definition: >-
      Given the present state, the next one is independent of all earlier ones:
      $P(x_{t+1} \mid x_0, \dots, x_t) = P(x_{t+1} \mid x_t)$.

  - id: markov-two-apart-independent
    type: truefalse
    tags: [exam, lookalike]
    statement: In every Markov chain, $X_2$ is independent of $X_0$.
    answer: false
    reason: >-
      It is independent of $X_0$ only *given* $X_1$. A chain that rarely changes state is very likely
      to be where it was two steps before.
    symbols: {a: probability, b: probability}
    vars:
      A: '[[1 - a, a], [b, 1 - b]]'
    claim: (A @ A)[0][0] == (A @ A)[1][0]
    hints:
      - State the Markov property for $X_0$, $X_1$ and $X_2$, word for word.

  - id: start-distribution-term
    type: definition
    term: initial distribution
    definition: The probabilities $\pi_i = P(X_0 = i)$ with which a Markov chain takes its first state.

  - id: row-stochastic-matrix-term
    type: definition
    term: row-stochastic matrix
    definition: A square array of nonnegative numbers $A_{ij}$ with $\sum_j A_{ij} = 1$ for every $i$.
    notes: A transition matrix with $A_{ij} = P(X_{t+1} = j \mid X_t = i)$ is one.

  - id: transition-columns-sum-to-one
    type: truefalse
    tags: [exam]
    statement: If $A_{ij} = P(X_{t+1} = j \mid X_t = i)$, each column of $A$ must add up to 1.
    answer: false
    reason: >-
      Each *row* does, since from state $i$ the chain must go somewhere. A column collects
      probabilities under different conditions, and nothing fixes their sum.
    symbols: {a: probability, b: probability}
    claim: sum(row[0] for row in [[1 - a, a], [b, 1 - b]]) == 1
    hints:
      - Over which of its two arguments does a conditional probability sum to 1?

  - id: markov-path-formula
    type: cloze
    priority: 1
    text: |
      A Markov chain with initial distribution $\pi$ and transition matrix $A$ (from row to column) has

      $$P(x_0, \dots, x_T) = {{c1::\pi(x_0)}} \prod_{t=0}^{T-1} {{c2::A(x_t, x_{t+1})}}$$
    wrong:
      c1: [$\pi(x_T)$, '$\pi(x_0)\,\pi(x_T)$', $\pi(x_1)$]
      c2: ['$A(x_{t+1}, x_t)$', '$A(x_0, x_{t+1})$', '$A(x_{t+1}, x_0)$']

  - id: start-and-transitions-fix-the-law
    type: truefalse
    tags: [exam]
    statement: >-
      Two time-homogeneous Markov chains with the same initial distribution and the same transition
      matrix give every finite path the same probability.
    answer: true
    reason: >-
      By the chain rule and the Markov property, a path's probability is one entry of $\pi$ times
      entries of $A$. Nothing else enters.
    hints:
      - Expand the probability of a path by the chain rule.

  - id: markov-path-missing-start
    type: pitfall
    question: A Markov chain has initial distribution $\pi$ and transition matrix $A$ (from row to column). How likely is it to begin 1, 2, 2?
    wrong: $A_{12} A_{22}$
    right: $\pi_1 A_{12} A_{22}$
    why: Without $\pi_1$, this is the probability of the path *given* that it starts in state 1.

  - id: markov-weather-path
    type: computed
    tags: [exam]
    vars:
      p: between(0.3, 0.8, step=0.1)
      a: between(0.1, 0.4, step=0.1)
      b: between(0.2, 0.6, step=0.1)
      start: '[p, 1 - p]'
      A: '[[1 - a, a], [b, 1 - b]]'
      path: choice([0, 0, 1, 1], [0, 1, 1, 1], [1, 1, 0, 0], [1, 0, 1, 0], [0, 1, 0, 1], [1, 0, 0, 0])
      steps: '[A[i][j] for i, j in zip(path[:-1], path[1:])]'
      names: ["dry", "wet"]
      pairs: tally(moves([[s + 1 for s in path]]), 2)
    question: |
      The weather is a Markov chain on the states dry and wet, in that order, with the transition
      matrix $A = <<A>>$ (from row to column). Monday is dry with probability <<p>>. How likely are
      Monday to Thursday to be <<[names[s] for s in path]>>?
    answer: start[path[0]]*prod(steps)
    checks:
      - answer == pmf(Bernoulli(1 - p), path[0])*(1 - a)^pairs[0][0]*a^pairs[0][1]*b^pairs[1][0]*(1 - b)^pairs[1][1]
    mistakes:
      - answer: prod(steps)
        why: Monday's own probability is missing.
      - answer: start[path[0]]*prod(A[j][i] for i, j in zip(path[:-1], path[1:]))
        why: That reads $A$ transposed. The row is today and the column is tomorrow.
    hints:
      - Four days make one start and three transitions.
      - $P = \pi(x_0)\,A(x_0, x_1)\,A(x_1, x_2)\,A(x_2, x_3)$
      - Monday contributes <<start[path[0]]>>, and the move from <<names[path[0]]>> to <<names[path[1]]>> contributes <<steps[0]>>.
    solution: |
      Multiply Monday's probability by those of the three transitions:

      $$P = <<start[path[0]]>> \cdot <<steps[0]>> \cdot <<steps[1]>> \cdot <<steps[2]>> = <<answer>>$$

  # Several steps

  - id: markov-k-step-formula
    type: cloze
    priority: 1
    text: |
      With the transition matrix $A$ (from row to column), the probability of going from $i$ to $j$ in
      $k$ steps is ${{c1::(A^k)_{ij} }}$. An initial distribution $\pi$, written as a row, becomes ${{c2::\pi A^k}}$.
    wrong:
      c1: ['$(A_{ij})^k$', '$(A^k)_{ji}$', '$(A_{ji})^k$']
      c2: [$A^k \pi$, $\pi (A^\T)^k$, $k \pi A$]

  - id: two-steps-by-squaring-entries
    type: truefalse
    tags: [exam]
    statement: The two-step transition probabilities of a Markov chain are the squares of the entries of its transition matrix.
    answer: false
    reason: >-
      They are the entries of the matrix product, $(A^2)_{ij} = \sum_k A_{ik} A_{kj}$, which adds up the
      routes through every middle state $k$.
    symbols: {a: probability, b: probability}
    vars:
      A: '[[1 - a, a], [b, 1 - b]]'
    claim: (A @ A)[0][1] == A[0][1]^2
    hints:
      - In a chain with two states, list the ways to get from state 1 to state 2 in two steps.

  - id: markov-transposed-update
    type: choice
    tags: [exam, faulty-step]
    shuffle: false
    question: |
      A working machine (state 1) breaks overnight with probability 0.1, and a broken one (state 2) is
      mended with probability 0.6. It works today. A student finds tomorrow's distribution. Which
      step is the first to go wrong?
    choices:
      - text: From row to column, $A = \begin{pmatrix} 0.9 & 0.1 \\ 0.6 & 0.4 \end{pmatrix}$.
        why: This is right. Each row adds up to 1.
      - text: Today's distribution is $\pi = (1, 0)$.
        why: This is right, since the machine works today.
      - text: Tomorrow's is $A \pi^\T$, with the entries 0.9 and 0.6.
        correct: true
        why: That uses $A$ the wrong way round. It is $\pi A = (0.9, 0.1)$.
      - text: Normalising gives $(0.6, 0.4)$.
        why: The need to normalise is a symptom of the step before.
      - text: No step goes wrong.

  - id: markov-distribution-after-two-steps
    type: computed
    tags: [exam]
    vars:
      p: between(0.1, 0.9, step=0.1)
      a: between(0.1, 0.4, step=0.1)
      b: between(0.1, 0.5, step=0.1)
      A: '[[1 - a, a], [b, 1 - b]]'
      start: '[p, 1 - p]'
      after_one: start @ A
      settled: b/(a + b)
    require:
      - p != settled
    question: |
      Each month, a customer on the basic plan moves to the premium plan with probability <<a>>, and
      a premium customer moves to basic with probability <<b>>. Otherwise they stay. A new customer
      starts on basic with probability <<p>>. How likely are they to be on basic two months later?
    answer: (after_one @ A)[0]
    checks:
      - answer - settled == (1 - a - b)^2*(p - settled)
    mistakes:
      - answer: p*(1 - a)^2 + (1 - p)*b^2
        why: That squares the entries of $A$. Two steps need the matrix product.
      - answer: (A @ A @ start)[0]
        why: That multiplies on the wrong side. With a row for each source state, the update is $\pi A$.
    hints:
      - Move the distribution forward one month at a time.
      - With $\pi$ as a row and a row of $A$ for each source state, one step gives $\pi A$.
      - $\pi = <<start>>$ and $A = <<A>>$.
    solution: |
      After one month,

      $$<<start>> <<A>> = <<after_one>>$$

      After two, basic has the probability

      $$<<after_one[0]>> \cdot <<1 - a>> + <<after_one[1]>> \cdot <<b>> = <<answer>>$$

  - id: stationary-distribution-term
    type: definition
    term: stationary distribution
    definition: A row $s$ of state probabilities that one step of a Markov chain leaves unchanged, so that $sA = s$.

  - id: derive-two-state-stationary
    type: computed
    priority: 3
    tags: [derivation]
    symbols: {a: probability, b: probability}
    question: |
      A two-state Markov chain moves from 1 to 2 with probability $a$, and from 2 to 1 with
      probability $b$. What is the stationary probability of state 1?
    answer: b/(a + b)
    checks:
      - ([answer, 1 - answer] @ [[1 - a, a], [b, 1 - b]])[0] == answer
    mistakes:
      - answer: a/(a + b)
        why: That is state 2. A large $a$ empties state 1.
    hints:
      - As much probability must flow out of state 1 as flows in.
      - If state 1 has the probability $s$, the flow out of it is $sa$.
    solution: The flows balance when $s_1 a = (1 - s_1)\,b$, so $s_1 = b/(a + b)$.

  - id: markov-two-step-and-stationary
    type: computed
    tags: [exam]
    vars:
      transition: >-
        [choice([1/2, 1/2, 0], [1/3, 1/3, 1/3], [1/2, 1/4, 1/4], [0, 1/2, 1/2], [1/4, 3/4, 0]),
        choice([1/2, 1/4, 1/4], [1/2, 0, 1/2], [0, 1/2, 1/2], [1/4, 1/2, 1/4], [1/3, 0, 2/3]),
        choice([0, 1/2, 1/2], [1/2, 1/2, 0], [1, 0, 0], [1/2, 0, 1/2], [1/4, 1/4, 1/2])]
      A: fractions(transition)
      balance: transpose(transition) - identity(3)
    require:
      - min(stationary) > 0
    question: |
      A robot moves among three rooms as a Markov chain with this transition matrix (from row to column).

      $$A = <<A>>$$
    parts:
      - name: two_step
        ask: Find the two-step transition matrix.
        answer: transition @ transition
        checks:
          - all(answer[i] == sum(transition[i][k]*transition[k] for k in range(3)) for i in range(3))
        mistakes:
          - answer: '[[p^2 for p in row] for row in transition]'
            why: That squares each entry. The rows of the result do not even add up to 1.
      - name: stationary
        ask: Find the stationary distribution.
        answer: linsolve([balance[0], balance[1], [1, 1, 1]], [0, 0, 1])
        checks:
          - answer @ two_step == answer
          - sum(answer) == 1
        mistakes:
          - answer: [1/3, 1/3, 1/3]
            why: That solves $As = s$, as it does for every chain. The condition is $sA = s$.
    examples:
      - name: markov-two-step
        given:
          transition: [[1/3, 1/3, 1/3], [1/2, 1/4, 1/4], [0, 1/2, 1/2]]
        expect:
          two_step: [[5/18, 13/36, 13/36], [7/24, 17/48, 17/48], [1/4, 3/8, 3/8]]
          stationary: [3/11, 4/11, 4/11]
    hints:
      - Two steps pass through some middle room. A stationary distribution is unchanged by a step.
      - $(A^2)_{ij} = \sum_k A_{ik} A_{kj}$. Solve $sA = s$ together with $s_1 + s_2 + s_3 = 1$.
      - The first column of $A$ gives $s_1 = <<A[0][0]>> s_1 + <<A[1][0]>> s_2 + <<A[2][0]>> s_3$.
    solution: |
      Multiplying rows by columns,

      $$A^2 = <<fractions(two_step)>>$$

      The first two columns of $sA = s$ read

      $$\begin{aligned}
      s_1 &= <<A[0][0]>> s_1 + <<A[1][0]>> s_2 + <<A[2][0]>> s_3 \\
      s_2 &= <<A[0][1]>> s_1 + <<A[1][1]>> s_2 + <<A[2][1]>> s_3
      \end{aligned}$$

      With $s_1 + s_2 + s_3 = 1$, they give $s = <<fractions([stationary])[0]>>$.

  # Fitting a chain

  - id: markov-mle-formulas
    type: cloze
    text: |
      Of $N$ observed sequences, $S_i$ start in state $i$, and they hold $N_{ij}$ moves from $i$ to $j$.
      The maximum-likelihood Markov chain has $\hat\pi_i = {{c1::S_i/N}}$ and
      $\hat{A}_{ij} = {{c2::N_{ij} / \sum_k N_{ik} }}$.
    wrong:
      c1: [$N/S_i$, $(S_i + 1)/N$, $S_i/(N - 1)$]
      c2: ['$N_{ij} / \sum_k N_{kj}$', '$N_{ij} / N$', '$N_{ij} / S_i$']
    notes: A move that was never seen gets probability zero, unless you add pseudocounts.

  - id: markov-fit-method
    type: steps
    question: How do you fit the transition matrix of a Markov chain to several sequences by maximum likelihood?
    steps:
      - List the neighbouring pairs within each sequence.
      - Tally them in a table, with a row for the state left and a column for the state entered.
      - Add up each row.
      - Divide every count by its row's total.

  - id: transitions-across-sequences
    type: pitfall
    question: You fit a Markov chain to the two separate sequences (1, 1, 2) and (1, 2, 2). Which transitions do you count?
    wrong: 'Five: $1 \to 1$, $1 \to 2$, $2 \to 1$, $1 \to 2$, $2 \to 2$.'
    right: 'Four: $1 \to 1$, $1 \to 2$, and then $1 \to 2$, $2 \to 2$.'
    why: The chain did not move from the end of one sequence to the start of the next. A first state counts towards $\pi$.

  - id: markov-fit-and-score-a-path
    type: computed
    tags: [exam]
    vars:
      states: 2
      sequences: '[[between(1, 2) for _ in range(n)] for n in [3, 4, 3]]'
      path: choice([1, 1, 2], [1, 2, 2], [2, 1, 1], [2, 2, 1], [1, 2, 1])
      counts: tally(moves(sequences), states)
      joined: tally(moves([flatten(sequences)]), states)
      firsts: '[s[0] for s in sequences]'
    require:
      - min(flatten(counts)) > 0
      - len(unique(firsts)) == 2
    question: |
      A server is idle (state 1) or busy (state 2). Three separate logs read $<<sequences[0]>>$,
      $<<sequences[1]>>$ and $<<sequences[2]>>$. Fit a Markov chain by maximum likelihood.
    parts:
      - name: start
        ask: Find the initial distribution.
        answer: '[count(firsts, i)/3 for i in [1, 2]]'
        checks:
          - sum(answer) == 1
          - dot(answer, [1, 2]) == mean(firsts)
        mistakes:
          - answer: '[count(flatten(sequences), i)/10 for i in [1, 2]]'
            why: Only the first state of each log says how the chain starts.
      - name: transition
        ask: Find the transition matrix (from row to column).
        answer: '[row/sum(row) for row in counts]'
        checks:
          - all(answer[i][j] == mean([s[t + 1] == j + 1 for s in sequences for t in range(len(s) - 1) if s[t] == i + 1]) for i in range(2) for j in range(2))
        mistakes:
          - answer: '[row/sum(row) for row in joined]'
            why: That counts moves from the end of one log to the start of the next.
          - answer: counts/7
            why: Divide each row by its own total, not by the number of all moves.
      - name: two_step_1_to_2
        ask: If the server is idle now, how likely is it to be busy two steps later?
        answer: transition[0][0]*transition[0][1] + transition[0][1]*transition[1][1]
        checks:
          - 1 - answer == (transition^2)[0][0]
        mistakes:
          - answer: transition[0][1]^2
            why: Add up the routes $1 \to 1 \to 2$ and $1 \to 2 \to 2$.
      - name: p_path
        ask: How likely is a new log to begin $<<path>>$?
        answer: start[path[0] - 1]*prod(transition[i - 1][j - 1] for i, j in moves([path]))
        checks:
          - answer == sum(start @ diag([1 if s == path[0] else 0 for s in [1, 2]]) @ transition @ diag([1 if s == path[1] else 0 for s in [1, 2]]) @ transition @ diag([1 if s == path[2] else 0 for s in [1, 2]]))
        mistakes:
          - answer: prod(transition[i - 1][j - 1] for i, j in moves([path]))
            why: The probability of the first state is missing.
    examples:
      - name: markov-fit-two-states
        given:
          states: 2
          sequences: [[1, 1, 2], [2, 1, 1, 1], [1, 2, 2]]
          path: [1, 1, 2]
        expect:
          start: [2/3, 1/3]
          counts: [[3, 2], [1, 1]]
          transition: [[3/5, 2/5], [1/2, 1/2]]
          two_step_1_to_2: 11/25
          p_path: 4/25
    hints:
      - The logs hold three starts and seven moves.
      - $\hat{A}_{ij} = N_{ij}/\sum_k N_{ik}$. Two steps use $A^2$, and a path takes its first factor from $\pi$.
      - The first states are <<firsts>>, and the counts of the moves are $<<counts>>$.
    solution: |
      The first states are <<firsts>>, so $\hat\pi = <<start>>$. Count the moves within each log, and
      divide each row by its total:

      $$N = <<counts>>, \quad \hat{A} = <<fractions(transition)>>$$

      Two steps from 1 to 2 pass through 1 or 2:

      $$<<fraction(transition[0][0])>> \cdot <<fraction(transition[0][1])>> + <<fraction(transition[0][1])>> \cdot <<fraction(transition[1][1])>> = <<fraction(two_step_1_to_2)>>$$

      The path has the probability

      $$<<start[path[0] - 1]>> \cdot <<fraction(transition[path[0] - 1][path[1] - 1])>> \cdot <<fraction(transition[path[1] - 1][path[2] - 1])>> = <<fraction(p_path)>>$$

  - id: markov-fit-page-visits
    type: computed
    vars:
      states: 3
      sequences: '[shuffled([1, 2, 3]), [between(1, 3) for _ in range(4)], shuffled([1, 2, 3])]'
      counts: tally(moves(sequences), states)
      joined: tally(moves([flatten(sequences)]), states)
      firsts: '[s[0] for s in sequences]'
    require:
      - all(sum(row) > 0 for row in counts)
    question: |
      Three visitors click through a site's pages 1, 2 and 3, in the orders $<<sequences[0]>>$,
      $<<sequences[1]>>$ and $<<sequences[2]>>$. Fit a Markov chain by maximum likelihood.
    parts:
      - name: start
        ask: Find the initial distribution.
        answer: '[count(firsts, i)/3 for i in [1, 2, 3]]'
        checks:
          - 3*answer == sum(identity(3)[s[0] - 1] for s in sequences)
      - name: transition
        ask: Find the transition matrix (from row to column).
        answer: '[row/sum(row) for row in counts]'
        checks:
          - all(answer[i][j] == mean([s[t + 1] == j + 1 for s in sequences for t in range(len(s) - 1) if s[t] == i + 1]) for i in range(3) for j in range(3))
        mistakes:
          - answer: '[row/sum(row) for row in joined]'
            why: That counts moves from one visitor's last page to the next visitor's first.
          - answer: transpose([row/sum(row) for row in counts])
            why: That is the transpose. The row is the page left, so the rows must add up to 1.
      - name: two_step
        ask: Find the two-step transition matrix.
        answer: transition @ transition
        checks:
          - all(answer[i] == sum(transition[i][k]*transition[k] for k in range(3)) for i in range(3))
        mistakes:
          - answer: '[[p^2 for p in row] for row in transition]'
            why: That squares each entry. Two steps need the matrix product.
    examples:
      - name: markov-fit-three-states
        given:
          states: 3
          sequences: [[1, 2, 3], [1, 2, 2, 3], [3, 1, 2]]
        expect:
          start: [2/3, 0, 1/3]
          counts: [[0, 3, 0], [0, 1, 2], [1, 0, 0]]
          transition: [[0, 1, 0], [0, 1/3, 2/3], [1, 0, 0]]
          two_step: [[0, 1/3, 2/3], [2/3, 1/9, 2/9], [0, 1, 0]]
    hints:
      - Count first pages and moves separately, one visitor at a time.
      - $\hat{A}_{ij} = N_{ij}/\sum_k N_{ik}$, and two steps use the matrix product $\hat{A}^2$.
      - The first pages are <<firsts>>, and the counts of the moves are $<<counts>>$.
    solution: |
      The first pages are <<firsts>>, so $\hat\pi = <<start>>$. Count the seven moves, and divide each
      row by its total:

      $$N = <<counts>>, \quad \hat{A} = <<fractions(transition)>>$$

      Multiplying rows by columns,

      $$\hat{A}^2 = <<fractions(two_step)>>$$
