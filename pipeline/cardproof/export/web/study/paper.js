// The questions of a mock exam: without keys or hints while it is sat, and marked afterwards.
//
// Of each question, a sitting holds the `section`, the `name` and the place of its `card`, the
// `variant`, the `seed` of its options' order, the `responses`, the `notes`, and later `results`.
cardproof.paper = (() => {
  const { say } = cardproof;
  const { all, element, responses, restore, askAgain, fitToWidth } = cardproof.face;
  const { parts, isAnswered } = cardproof.responses;
  const { items } = cardproof.items;
  const { putUp, turnOver } = cardproof.card;
  const { sum, rounded, showState } = cardproof.points;

  const isAttempted = ({ card }) =>
    parts(card).some(isAnswered) || all(card, "textarea").some((box) => box.value.trim());

  // Appends an article to the holder, and returns an attempt (see points.js).
  function set(holder, asked, number, points) {
    const item = items[asked.card];
    const article = element("article", "cp-asked");
    // It keeps the language of its card.
    for (const name of ["lang", "dir", "data-language", "data-id"]) {
      if (item.article.hasAttribute(name))
        article.setAttribute(name, item.article.getAttribute(name));
    }
    holder.append(article);
    const heading = element("h3", "", say(article, "page.question", { number }));
    const worth = element("span", "", say(article, "exam.points", { count: rounded(sum(points)) }));
    article.append(element("header", "", heading, worth, element("span", "cp-state")));
    const card = putUp(article, item, asked.variant, asked.seed);
    asked.seed = Number(card.dataset.seed);
    if (parts(card).length < points.length) {
      const notes = Object.assign(element("textarea"), {
        value: asked.notes || "",
        dir: "auto",
        rows: 3,
      });
      notes.setAttribute("aria-label", (notes.placeholder = say(article, "face.your_answer")));
      card.querySelector(".cp-back").before(notes);
    }
    restore(card, asked.responses || []);
    return { asked, item, article, card, points, results: null };
  }

  function pose({ asked, card }, save) {
    all(card, ".cp-back, .cp-hint").forEach((secret) => secret.remove());
    const note = () => {
      asked.responses = responses(card);
      asked.notes = card.querySelector("textarea")?.value;
      save();
    };
    card.addEventListener("input", note);
    card.addEventListener("change", note);
    // An entry that cannot be read would cost its points, so it is queried while there is time.
    card.addEventListener("focusout", ({ target, relatedTarget }) => {
      if (target.type === "text" && !card.contains(relatedTarget)) askAgain(card, () => {});
    });
    fitToWidth(card);
  }

  // Or the key, which is all that a blank shows, could be taken for the learner's own answer.
  function pointOutBlanks(attempt) {
    const { card } = attempt;
    const note = () => element("div", "cp-no-answer", say(card, "script.page.blank"));
    if (!isAttempted(attempt)) return card.querySelector(".cp-back").before(note());
    parts(card).forEach((part) => isAnswered(part) || part.append(note()));
    all(card, "textarea").forEach((box) => box.value.trim() || box.before(note()));
  }

  // `changed` is called for each new mark, of a question that was attempted or marked by hand.
  function mark(attempt, changed) {
    const { asked, card, points } = attempt;
    let isNews = !asked.results && isAttempted(attempt);
    pointOutBlanks(attempt);
    all(card, "textarea").forEach((box) => (box.value ? (box.readOnly = true) : box.remove()));
    const settle = (results) => {
      attempt.results = asked.results = results;
      showState(attempt);
      if (isNews && results.some((result) => result !== null)) changed(attempt);
      isNews = true;
    };
    turnOver(card, points.length, settle, asked.results);
    // With the key in sight, it is too late to say which number was meant.
    all(card, ".cp-query button").forEach((offer) => offer.remove());
  }

  return { isAttempted, set, pose, mark };
})();
