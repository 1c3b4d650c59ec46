// Builds elements. Whatever comes from a job is set as text, never as markup.
let afterAction = () => {};

export const find = (selector, within = document) => within.querySelector(selector);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// A table that scrolls by itself on a narrow screen. A cell is text or an element.
export function table(headings, rows) {
  const line = (tag, cells) => element("tr", {}, ...cells.map((cell) => element(tag, {}, cell)));
  const lines = [line("th", headings), ...rows.map((cells) => line("td", cells))];
  return element("div", {className: "scrolls"}, element("table", {}, ...lines));
}

export function tag(span, word, text) {
  span.dataset.word = word ?? "";
  span.textContent = word ? text : "";
  return span;
}

// Runs `action` on an event, and shows a refusal on the control's card. The card takes no other
// action until the jobs have been shown anew, so a second click does nothing.
export function handle(control, type, action) {
  control.addEventListener(type, async (event) => {
    event.preventDefault();
    const card = control.closest(".card");
    if (card.ariaBusy === "true") return;
    const problem = find(":scope > [role=alert]", card);
    card.ariaBusy = "true";
    problem.textContent = "";
    try {
      await action(event);
    } catch (error) {
      problem.textContent = error.message;
      problem.scrollIntoView({block: "nearest"});
    }
    await afterAction();
    card.ariaBusy = "false";
  });
}

export function afterEachAction(callback) {
  afterAction = callback;
}
