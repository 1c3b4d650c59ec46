// The options of a fit or an export, each with the meaning of the word that is chosen.
import {offer} from "./api.js";
import {element, find} from "./dom.js";
import {say} from "./words.js";

const MAX_LABEL = 80;

export function field(title, control, help = "") {
  const label = element("label", {}, element("span", {}, title), control);
  return element("div", {className: "field"}, label, element("small", {}, help));
}

export function offerOptions(form, choices, chosen = {}) {
  const fields = Object.entries(choices).map(([name, words]) => {
    const select = element("select", {name}, ...words.map((word) => new Option(word)));
    const made = field(say(`option_${name}`), select);
    const explain = () => (find("small", made).textContent = say(`${name}_${select.value}`));
    select.value = words.includes(chosen[name]) ? chosen[name] : words[0];
    select.addEventListener("change", explain);
    explain();
    return made;
  });
  find(".options", form).replaceChildren(...fields);
}

// `earlier` is a job whose choices to start from.
export function offerFitOptions(form, earlier) {
  offerOptions(form, offer.fit, earlier?.options);
  const label = element("input", {name: "label", maxLength: MAX_LABEL, value: earlier?.label ?? ""});
  find(".options", form).prepend(field(say("label"), label, say("label_help")));
}

export function chosenOptions(form) {
  const controls = form.querySelectorAll(".options [name]");
  return Object.fromEntries([...controls].map(({name, value}) => [name, value]));
}
