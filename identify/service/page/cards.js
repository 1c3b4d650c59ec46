// The list of jobs: a card for each fit and each draft.
import {api, fileLink, inPageWords, remove} from "./api.js";
import {isCompared, keepCompared, setCompared} from "./comparison.js";
import {element, find, handle, tag} from "./dom.js";
import {edit} from "./editor.js";
import {exportLine, offerExport} from "./exports.js";
import {UNFILLED} from "./questions.js";
import {fillIn, has, percent, say} from "./words.js";

const FIT_FILES = {"report.html": "report", "parameters.yaml": "parameters", "summary.json": "summary", "all.zip": "all_files"};
const list = find("#jobs");
// By job: its card, and the job and its exports as the card shows them.
const entries = new Map();

// An export is on its fit's card. It has one of its own only if that fit is not listed.
export function showJobs(jobs) {
  const ids = new Set(jobs.map(({id}) => id));
  const withCards = new Map(jobs.filter((job) => !ids.has(job.of)).map((job) => [job.id, job]));
  for (const [id, {card}] of entries) {
    if (!withCards.has(id) && entries.delete(id)) card.remove();
  }
  keepCompared(ids);
  [...withCards.values()].forEach((job, index) => {
    const entry = entries.get(job.id) ?? newEntry(job);
    const exports = job.kind === "export" ? [job] : jobs.filter(({of}) => of === job.id);
    if (!entry.card.isConnected) list.insertBefore(entry.card, list.children[index] ?? null);
    // A card is touched only when it has changed, so that a link stays under the pointer.
    const state = JSON.stringify([job, exports]);
    if (entry.state !== state) show(Object.assign(entry, {job, exports, state}));
    find(".compare input", entry.card).checked = isCompared(job);
  });
  find("#none").hidden = jobs.length > 0;
}

function newEntry(job) {
  const card = find("#job").content.firstElementChild.cloneNode(true);
  const entry = {card};
  const onClick = (selector, action) => handle(find(selector, card), "click", action);
  card.id = job.id;
  fillIn(card);
  find("h3", card).textContent = job.name;
  find("time", card).textContent = new Date(job.submitted).toLocaleString();
  find(".edit", card).textContent = say(job.kind === "draft" ? "continue" : "edit");
  offerExport(find(".export form", card), job);
  onClick(".edit", () => edit(entry.job));
  onClick(".cancel", () => api(`jobs/${job.id}/cancel`, "POST"));
  onClick(".relabel", async () => {
    const label = prompt(say("label_help"), entry.job.label);
    if (label !== null) await api(`jobs/${job.id}/label`, "PUT", {label});
  });
  onClick(".delete", async () => {
    if (!confirm(say("confirm_delete", job))) return;
    for (const each of new Set([...entry.exports, entry.job])) await remove(each);
  });
  find(".compare input", card).addEventListener("change", ({target}) => setCompared(entry.job, target.checked));
  entries.set(job.id, entry);
  return entry;
}

function show({card, job, exports}) {
  const isFitted = job.kind === "fit" && job.state === "done";
  const state = job.kind === "draft" && job.state === "done" ? "draft" : job.state;
  const verdict = `verdict_${job.verdict?.replace(" ", "_")}`;
  tag(find(".state", card), isFitted ? null : state, say(`state_${state}`));
  tag(find(".verdict", card), job.verdict, has(verdict) ? say(verdict) : job.verdict);
  find(".label", card).textContent = job.label;
  find(".accuracy", card).replaceChildren(...accuracyOf(job));
  find(".chosen", card).textContent = job.kind === "fit" ? choicesOf(job) : "";
  find(".message", card).textContent = messageOf(job);
  find("p.links", card).replaceChildren(...(isFitted ? linksOf(job) : []));
  find(".exports", card).replaceChildren(...exports.map(exportLine));
  find(".edit", card).hidden = job.kind === "export";
  find(".cancel", card).hidden = Boolean(job.ended);
  find(".delete", card).hidden = !job.ended;
  find(".export", card).hidden = find(".compare", card).hidden = !isFitted;
}

function accuracyOf({accuracy}) {
  const channels = Object.entries(accuracy);
  if (!channels.length) return [];
  const worst = Math.min(...channels.map(([, share]) => share ?? NaN));
  const each = channels.map(([name, share]) => `${name} ${percent(share)}`.replaceAll(" ", "\u00a0"));
  return [element("strong", {}, percent(worst)), ` ${say("worst_accuracy")} `, element("span", {className: "muted"}, each.join(" · "))];
}

function choicesOf({options, model}) {
  const isChosen = model && model !== options.model;
  const shown = {...options, model: isChosen ? `${model} (${options.model})` : options.model};
  return Object.entries(shown).map(([name, word]) => `${say(`option_${name}`)}: ${word}`).join(" · ");
}

function messageOf(job) {
  if (job.kind === "export") return "";
  const isDrafted = job.kind === "draft" && job.state === "done";
  if (isDrafted && (!job.message || job.message.includes(UNFILLED))) return say("not_fitted");
  return inPageWords(job.message) ?? progressOf(job);
}

function progressOf({state, progress, attempt}) {
  if (!progress) return state === "queued" ? say("waiting") : "";
  const {step, iteration} = progress;
  const doing = has(`step_${step}`) ? say(`step_${step}`) : say("step_other", {step: step.replaceAll("_", " ")});
  const count = iteration ? say("iteration", {iteration}) : "…";
  return doing + count + (attempt > 1 ? say("attempt", {attempt}) : "");
}

function linksOf(job) {
  const links = Object.entries(FIT_FILES).map(([name, key]) => fileLink(job, name, say(key)));
  if (job.mlflow_url) links.push(element("a", {href: job.mlflow_url, target: "_blank"}, say("mlflow_run")));
  return links;
}
