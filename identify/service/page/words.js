// The page's text, in the browser's language.
const language = navigator.language.startsWith("zh") ? "zh" : "en";
const words = await (await fetch(`/page/words.json?language=${language}`)).json();

export const has = (key) => key in words;

export function say(key, fields = {}) {
  return words[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function fillIn(root) {
  for (const node of root.querySelectorAll("[data-say]")) node.textContent = say(node.dataset.say);
}

export const percent = (share) => (Number.isFinite(share) ? `${(100 * share).toFixed(1)} %` : "–");
export const figure = (number, digits = 4) => String(Number(number.toPrecision(digits)));

document.documentElement.lang = language;
