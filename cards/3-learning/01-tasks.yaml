bank: cardproof-ml
title: Tasks, measures, experience
deck: 3 Learning basics::3.1 Tasks, measures, experience
tags: [learning, tasks]

cards:
  - id: mitchell-learning
    type: cloze
    priority: 1
    text: |
      In Mitchell's sense, a program learns if it gets better at a {{c1::task $T$}}, as judged by a
      {{c2::performance measure $P$}}, through {{c3::experience $E$}}.

  - id: mitchell-parcel-sorter
    type: choice
    tags: [exam]
    question: |
      A depot trains a program to read postcodes from photographs of parcels. In Mitchell's
      definition of learning, what is the experience $E$?
    choices:
      - text: An archive of photographs, each with its correct postcode
        correct: true
      - text: Turning the photograph of a parcel into a postcode
        why: That is the task $T$.
      - text: The share of new parcels whose postcode is read correctly
        why: That is the performance measure $P$.
      - text: The weights that the program has when training ends
        why: They are the result of learning, not what it learns from.

  - id: learning-is-the-task
    type: truefalse
    tags: [exam]
    statement: When a robot learns to stack crates, the task $T$ in Mitchell's definition is the learning itself.
    answer: false
    reason: The task is stacking crates. Learning is the means by which the robot becomes able to do it.
    hints:
      - What would you measure, to tell whether the robot has improved?

  - id: example-term
    type: definition
    term: example (in a dataset)
    definition: One object or event as a learner sees it, namely the measurements taken from it, usually as a vector $x$.

  - id: feature-term
    type: definition
    term: feature (of an example)
    definition: A single measured property of an object, which makes one entry $x_j$ of the input vector.

  - id: label-term
    type: definition
    term: label (of an example)
    definition: The correct output $y$ that is supplied with an input for the learner to predict; also called the target.
    translations: {tr: etiket}

  - id: dataset-term
    type: definition
    term: dataset
    definition: Any collection of examples, with or without targets, whatever it is to be used for.

  - id: training-data-term
    type: definition
    term: training data
    definition: The examples to which a model's parameters are fitted.
    translations: {tr: eğitim verisi}

  - id: test-set-term
    type: definition
    term: test set
    definition: Examples kept out of all fitting and tuning, and used only to measure how well the finished model performs.
    translations: {tr: test kümesi}

  - id: design-matrix-term
    type: definition
    term: design matrix
    definition: The table $X$ of inputs that has one row for each example and one column for each feature.

  - id: iris-design-matrix
    type: choice
    tags: [exam]
    question: |
      The Iris data record four lengths, and the species, for 50 plants of each of three species.
      The species is to be predicted. With examples as rows and no constant column, what size is
      the design matrix?
    choices:
      - text: $150 \times 4$
        correct: true
      - text: $150 \times 5$
        why: The species is the label. It goes in a vector $y$ of its own.
      - text: $50 \times 12$
        why: Every plant has its own row, whatever its species.
      - text: $4 \times 150$
        why: That is the transpose, with examples as columns.

  - id: variable-length-design-matrix
    type: truefalse
    tags: [exam]
    statement: Sound recordings of different lengths, taken as raw samples with no padding or cropping, cannot be the rows of one design matrix.
    answer: true
    reason: |
      Every row of a matrix has the same number of entries. Keep the recordings as a set of
      vectors, or first reduce each to a fixed list of features.
    hints:
      - What would the columns of that matrix be?

  - id: noise-term
    type: definition
    term: noise (in data)
    definition: The random part of an observed value, which no function of the available inputs can predict.
    translations: {tr: gürültü}

  - id: signal-plus-noise-model
    type: cloze
    text: |
      The usual model of a numerical target $Y$ with input $X$ is
      $$Y = {{c1::f(X) + \varepsilon}}$$
      and the learner tries to recover {{c2::the systematic part, not the noise::which part of it}}.
    wrong:
      c1: [$f(X + \varepsilon)$, $f(\varepsilon) + X$, $f(X) + X$]
      c2:
        - the noise, not the systematic part
        - both the systematic part and the noise
        - the distribution of the input, not of the target

  - id: classification-term
    type: definition
    term: classification (as a learning task)
    definition: The task of saying to which of $k$ categories, fixed in advance, an input belongs.

  - id: missing-inputs-one-joint
    question: |
      Any of a classifier's $n$ inputs may be missing when it is used. How can one model do the
      work of $2^n$ classifiers, one for each subset of the inputs?
    answer: |
      Learn the joint distribution $p(x_1, \dots, x_n, y)$. For each case, sum or integrate the
      missing inputs out, and condition on the rest.

  - id: regression-term
    type: definition
    term: regression (as a learning task)
    definition: The task of predicting a numerical quantity, such as a price, from an input.

  - id: transcription-or-translation
    tags: [lookalike]
    question: Transcription and translation both put out a sequence of symbols. How do they differ?
    answer: |
      In the input. **Transcription** starts from a raw signal, such as speech or a photograph of
      a page. **Translation** starts from symbols, in another language.

  - id: structured-output-term
    type: definition
    term: structured output
    definition: |
      The broad kind of task whose result is many values that have to fit together, such as a
      parse tree or a class for every pixel of an image.

  - id: anomaly-detection-term
    type: definition
    term: anomaly detection
    definition: The task of flagging the cases that are unlike the usual ones, such as a card payment out of character for its owner.

  - id: synthesis-term
    type: definition
    term: synthesis (as a learning task)
    definition: The task of generating new examples that resemble the training data, with no single correct output.

  - id: imputation-or-denoising
    tags: [lookalike]
    question: Imputation and denoising both repair an example. How do they differ?
    answer: |
      **Imputation** fills in entries that are known to be missing. **Denoising** recovers the
      clean example from a copy whose entries are present but corrupted.

  - id: density-estimation-term
    type: definition
    term: density estimation
    definition: The task of learning the distribution $p(x)$ from which the examples were drawn.

  - id: clustering-term
    type: definition
    term: clustering
    definition: The task of dividing examples into groups of similar ones when no categories are given.

  - id: zero-one-loss-term
    type: definition
    term: zero-one loss
    definition: The cost that charges nothing for a correct decision and a single unit for any wrong one.

  - id: accuracy-and-error-rate
    type: cloze
    text: |
      The share of examples that a model gets right is its {{c1::accuracy}}. One minus that share
      is its {{c2::error rate}}, which is also the mean of the {{c3::zero-one::which}} loss.
    wrong:
      c2: [false-positive rate, recall, precision]
      c3: [hinge, logistic, cross-entropy]

  - id: rare-class-baseline
    type: computed
    tags: [exam]
    vars:
      n: choice(500, 1000, 2000)
      faulty: between(10, 40, step=5)
      missed: between(2, 8)
      alarms: between(6, 45, step=3)
    question: |
      Of <<n>> bearings in a test set, <<faulty>> are faulty. A detector misses <<missed>> of the
      faulty ones and wrongly flags <<alarms>> of the sound ones.
    parts:
      - name: detector
        ask: What is the detector's accuracy, as a number from 0 to 1?
        answer: 1 - (missed + alarms)/n
        tolerance: 4 dp
        checks:
          - answer*n == (faulty - missed) + (n - faulty - alarms)
        mistakes:
          - answer: 1 - missed/n
            why: False alarms are errors too.
          - answer: 1 - missed/faulty
            why: That is the share of the faulty bearings found. Accuracy counts all bearings.
      - name: baseline
        ask: What is the accuracy of simply calling every bearing sound?
        answer: 1 - faulty/n
        tolerance: 4 dp
        checks:
          - answer*faulty == (1 - answer)*(n - faulty)
    hints:
      - Count the bearings that each rule gets wrong.
      - $\text{accuracy} = 1 - \text{errors}/\text{total}$
      - The detector makes $<<missed>> + <<alarms>>$ errors, and the other rule makes <<faulty>>.
    solution: |
      The detector scores $<<substituted(detector)>> = <<detector>>$.

      Calling everything sound scores $<<substituted(baseline)>> = <<baseline>>$ without finding
      one fault. When a class is rare, high accuracy says little.

  - id: choosing-a-measure
    type: choice
    tags: [exam]
    question: |
      A model predicts flood heights. Many small errors do little harm, but one very large error
      is a disaster. Which performance measure reflects this best?
    choices:
      - text: The mean of the squared errors
        correct: true
        why: Squaring makes one large error outweigh many small ones. A measure should mirror the real costs.
      - text: The mean of the absolute errors
        why: It charges the same for ten errors of 10 cm as for one of a metre.
      - text: The median of the absolute errors
        why: It ignores how large the worst errors are.
      - text: The share of predictions that are exactly right
        why: A continuous quantity is almost never hit exactly, and all misses would count alike.

  - id: mean-log-probability
    type: computed
    tags: [exam]
    vars:
      p1: between(0.3, 0.6, step=0.05)
      p2: between(0.1, 0.25, step=0.05)
      p3: between(0.02, 0.12, step=0.02)
    question: |
      A model of tomorrow's weather gives the probabilities <<p1>>, <<p2>> and <<p3>> to what
      actually happened on three test days. What is its mean log-probability? Use natural logarithms.
    answer: (ln(p1) + ln(p2) + ln(p3))/3
    checks:
      - exp(3*answer) == p1*p2*p3
    mistakes:
      - answer: ln((p1 + p2 + p3)/3)
        why: Take the logarithms first and then average. The log of the mean hides the worst prediction.
      - answer: ln(p1*p2*p3)
        why: That is the total. Divide it by the number of examples.
    hints:
      - A model of a distribution is scored by the probability that it gives to held-out data.
      - $\frac{1}{m} \sum_i \ln p(x_i)$
      - $<<substituted(answer)>>$
    solution: |
      $$<<substituted(answer)>> \approx <<sig(answer, 4)>>$$

      Higher is better. Unlike accuracy, this judges the probabilities themselves, not just the top guess.

  - id: supervised-learning-term
    type: definition
    priority: 1
    term: supervised learning
    definition: Fitting a predictor of $y$ from $x$ to a dataset in which every example comes with its own target.
    translations: {tr: gözetimli öğrenme}

  - id: unsupervised-learning-term
    type: definition
    priority: 1
    term: unsupervised learning
    definition: Finding structure, such as groups or the distribution $p(x)$, in a dataset that has no targets at all.
    translations: {tr: gözetimsiz öğrenme}

  - id: semi-supervised-learning-term
    type: definition
    term: semi-supervised learning
    definition: Training on a dataset in which some examples have targets and the rest have none.

  - id: multi-instance-learning-term
    type: definition
    priority: 3
    term: multi-instance learning
    definition: Training on bags of examples, where a label says only whether the bag holds at least one member of a class.

  - id: reinforcement-learning-term
    type: definition
    term: reinforcement learning
    definition: Finding out how to act by interacting with an environment that returns rewards, with no fixed dataset of right answers.
    translations: {tr: pekiştirmeli öğrenme}

  - id: setting-from-data
    type: pitfall
    question: A bank looks for fraud in a million payments, none of which is marked as honest or fraudulent. Which learning setting is this?
    wrong: Supervised, because fraud detection sorts payments into two classes.
    right: Unsupervised, because the data carry no labels.
    why: The data decide the setting, not the application. With marked payments, the same goal would be a supervised problem.

  - id: chain-rule-as-supervised-problems
    type: cloze
    text: |
      By the chain rule, the unsupervised problem of modelling a vector $(x_1, \dots, x_n)$ splits into $n$ supervised ones:
      $$p(x) = \prod_{i=1}^{n} {{c1::p(x_i \mid x_1, \dots, x_{i-1})}}$$
    wrong:
      c1:
        - $p(x_i \mid x_{i-1})$
        - $p(x_1, \dots, x_{i-1} \mid x_i)$
        - $p(x_i \mid x_1, \dots, x_{i-1}, x_{i+1}, \dots, x_n)$

  - id: predictor-from-joint-model
    type: computed
    tags: [exam]
    vars:
      a: between(0.02, 0.2, step=0.02)
      b: between(0.05, 0.25, step=0.05)
      c: between(0.03, 0.15, step=0.03)
    question: |
      A model of the joint distribution of a bird's call $x$ and its species $y$ gives these
      values for one particular call.

      | $y$ | finch | robin | wren |
      | --- | --- | --- | --- |
      | $p(x, y)$ | <<a>> | <<b>> | <<c>> |

      There are no other species. Find $p(y = \text{robin} \mid x)$.
    answer: b/(a + b + c)
    checks:
      - answer/(1 - answer) == b/(a + c)
    mistakes:
      - answer: b
        why: That is the joint probability. Divide it by $p(x)$.
      - answer: b/(a + c)
        why: Those are the odds. The denominator sums over every species, the robin included.
    hints:
      - The three entries do not add up to 1. What do they add up to?
      - $p(y \mid x) = p(x, y) / \sum_{y'} p(x, y')$
      - $p(x) = <<a>> + <<b>> + <<c>>$
    solution: |
      $$p(\text{robin} \mid x) = <<substituted(answer)>> <<equals(answer)>>$$

      A model of $p(x, y)$ thus solves the supervised problem too.

  - id: supervised-boundary-is-soft
    type: truefalse
    tags: [exam]
    statement: A method for unsupervised density estimation can be used to solve a supervised problem.
    answer: true
    reason: |
      Treat $(x, y)$ as one vector, learn $p(x, y)$, and predict with
      $p(y \mid x) = p(x, y) / \sum_{y'} p(x, y')$. The line between the two settings is soft.
    hints:
      - Which distribution does a predictor need, and from which others can it be worked out?

  - id: reinforcement-gets-right-action
    type: truefalse
    tags: [exam]
    statement: In reinforcement learning, the agent is told after each step which action would have been correct.
    answer: false
    reason: It gets only a reward, often a delayed one, for the action that it took. Being told the right output is supervision.
    hints:
      - What does the environment return after an action?
