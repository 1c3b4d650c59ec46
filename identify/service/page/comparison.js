// Two fits side by side: their held-out accuracy, what was set differently, and their parameters.
import {api} from "./api.js";
import {element, find, table} from "./dom.js";
import {ownLines} from "./line_diff.js";
import {figure, percent, say} from "./words.js";

const DIGEST_DIGITS = 8;
const section = find("#comparison");
const union = (...lists) => [...new Set(lists.flat())];
// The fits that are ticked, at most two. Each change makes a new list.
let ticked = [];

export const isCompared = (job) => ticked.some(({id}) => id === job.id);

export function setCompared(job, isTicked) {
  const others = ticked.filter(({id}) => id !== job.id);
  compare(isTicked ? [...others.slice(-1), job] : others);
}

// Drops a fit that has been deleted.
export function keepCompared(ids) {
  if (ticked.some(({id}) => !ids.has(id))) compare(ticked.filter(({id}) => ids.has(id)));
}

async function compare(jobs) {
  ticked = jobs;
  section.hidden = true;
  if (jobs.length < 2) return;
  let [tables, problem] = [[], ""];
  try {
    const olderFirst = jobs.toSorted((a, b) => new Date(a.submitted) - new Date(b.submitted));
    const fits = await Promise.all(olderFirst.map(load));
    tables = [...legend(fits), ...accuracies(fits), ...differences(fits), ...parameters(fits)];
  } catch (error) {
    problem = error.message;
  }
  if (ticked !== jobs) return;
  find(".tables", section).replaceChildren(...tables);
  find(".problem", section).textContent = problem;
  section.hidden = false;
  section.scrollIntoView();
}

async function load(job) {
  const [summary, {text, runs}] = await Promise.all([api(`jobs/${job.id}/files/summary.json`), api(`jobs/${job.id}/campaign`)]);
  const windows = new Map(runs.map(({name, keys}) => [name, keys.window]));
  return {job, summary, windows, lines: text.split("\n").map((line) => line.trim()).filter(Boolean)};
}

const part = (key, ...content) => [element("h3", {}, say(key)), ...content];
const remark = (key, className = "muted") => element("p", {className}, say(key));

function legend(fits) {
  return fits.map(({job, summary}, i) => {
    const facts = [job.name, job.label, summary.model, new Date(job.submitted).toLocaleString()];
    return element("p", {}, element("strong", {}, `${"AB"[i]}: `), facts.filter(Boolean).join(" · "));
  });
}

const digests = (run) => run?.files.map(({sha256}) => sha256).join();
const filesOf = ({files}) => files.map(({name, sha256}) => `${name} (${sha256.slice(0, DIGEST_DIGITS)})`).join(", ");

function heldOutRuns({summary}) {
  return new Map(Object.entries(summary.runs).filter(([, run]) => run.use === "validation"));
}

// A difference is given only for a run that both fits held out, from the same part of the same files.
function accuracies(fits) {
  const heldOut = fits.map(heldOutRuns);
  const rows = [];
  let isUneven = false;
  for (const name of union(...heldOut.map((runs) => [...runs.keys()]))) {
    const runs = heldOut.map((own) => own.get(name));
    const [first, second] = runs.map((run, i) => `${digests(run)} ${fits[i].windows.get(name)}`);
    isUneven ||= first !== second;
    for (const channel of union(...runs.map((run) => Object.keys(run?.channels ?? {})))) {
      const [a, b] = runs.map((run) => accuracyOf(run?.channels[channel]));
      rows.push([name, channel, percent(a), percent(b), first === second ? gain(b - a) : ""]);
    }
  }
  if (!rows.length) return part("held_out_accuracy", remark("nothing_held_out"));
  const headings = [say("run"), say("channel"), "A", "B", say("gain")];
  return part("held_out_accuracy", isUneven ? remark("other_runs", "asks") : "", table(headings, rows), remark("choosing"));
}

// A signal that is at rest, or too short, is not judged on its accuracy.
function accuracyOf({accuracy, judged_on = "accuracy"} = {}) {
  return judged_on === "accuracy" ? accuracy ?? NaN : NaN;
}

function gain(difference) {
  if (!Number.isFinite(difference)) return "";
  const points = Math.round(1000 * difference) / 10;
  const className = points > 0 ? "better" : points < 0 ? "worse" : "";
  return element("span", {className}, `${points > 0 ? "+" : ""}${points.toFixed(1)}`);
}

function differences([a, b]) {
  const options = Object.keys(a.job.options).filter((name) => a.job.options[name] !== b.job.options[name]);
  const rows = options.map((name) => [say(`option_${name}`), a.job.options[name], b.job.options[name]]);
  const own = ownLines(a.lines, b.lines);
  if (own.flat().length) rows.push([say("campaign_file"), ...own.map((lines) => element("pre", {}, lines.join("\n")))]);
  for (const [name, run] of Object.entries(a.summary.runs)) {
    const runs = [run, b.summary.runs[name] ?? run];
    if (digests(runs[0]) !== digests(runs[1])) rows.push([say("logs_of", {name}), ...runs.map(filesOf)]);
  }
  return part("differences", rows.length ? table(["", "A", "B"], rows) : remark("no_differences"));
}

// Those that either fit has learned something of, or that were stated differently.
function parameters(fits) {
  const all = fits.map(({summary}) => summary.parameters);
  const rows = union(...all.map(Object.keys)).flatMap((name) => {
    const [a, b] = all.map((own) => own[name]);
    const isLearned = [a, b].some((found) => ["identified", "weak"].includes(found?.status));
    const isRestated = [a, b].some((found) => found?.source === "campaign") && a?.value !== b?.value;
    const {unit, value} = a ?? b;
    const isShown = (isLearned || isRestated) && Number.isFinite(value);
    return isShown ? [[name, unit === "1" ? "" : unit, estimate(a), estimate(b)]] : [];
  });
  return part("parameters", table([say("parameter"), say("unit"), "A", "B"], rows), remark("intervals"));
}

function estimate(found) {
  if (!Number.isFinite(found?.value)) return "–";
  const interval = found.interval95?.every(Number.isFinite) && `(${found.interval95.map((end) => figure(end)).join(" … ")})`;
  const status = found.status !== "identified" && say(`status_${found.status}`);
  const beside = element("span", {className: "muted"}, [interval, status].filter(Boolean).join(" "));
  return element("span", {}, `${figure(found.value)} `, beside);
}

find(".close", section).addEventListener("click", () => compare([]));
