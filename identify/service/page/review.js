// Shows how a campaign reads its logs: each run with its traces, and each channel's column.
import {element, table, tag} from "./dom.js";
import {figure, has, say} from "./words.js";

const SVG = "http://www.w3.org/2000/svg";
const [WIDTH, HEIGHT] = [400, 100];

// `traces` is by run. Those of logs that the campaign cannot read yet are shown as runs too.
export function runsOf(campaign, traces) {
  const stated = new Map(campaign.runs.map((run) => [run.name, run]));
  const names = new Set([...stated.keys(), ...traces.keys()]);
  const blocks = [...names].map((name) => {
    const {keys: {use, file, window} = {}, comment} = stated.get(name) ?? {};
    const facts = [file, window && say("window", {window}), comment].filter(Boolean).join(" · ");
    const heading = element("div", {className: "heading"},
      element("strong", {}, name),
      tag(element("span", {className: "tag"}), use, has(`use_${use}`) ? say(`use_${use}`) : use),
      element("span", {className: "muted"}, facts));
    const plots = element("div", {className: "plots"}, ...(traces.get(name) ?? []).map(plot));
    return element("div", {className: "run"}, heading, plots);
  });
  return blocks.length ? [element("h3", {}, say("runs")), ...blocks] : [];
}

export function channelsOf({channels}) {
  const rows = channels.map(({name, keys: {column = name, unit = say("unit_as_logged"), scale = ""}, comment}) =>
    [name, column, unit, scale, comment]);
  const headings = ["channel", "column", "unit", "scale", "remark"].map((key) => say(key));
  return rows.length ? [element("h3", {}, say("channels")), table(headings, rows)] : [];
}

function plot({name, unit, seconds, time, values}) {
  const known = values.filter(Number.isFinite);
  const [low, high, start, end] = [Math.min(...known), Math.max(...known), time[0], time.at(-1)];
  const steps = values.map((value, i) => {
    if (value === null) return "";
    const x = (WIDTH * (time[i] - start)) / (end - start || 1);
    const y = (HEIGHT * (high - value)) / (high - low || 1);
    return `${Number.isFinite(values[i - 1]) ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`;
  });
  const drawing = svg("svg", {viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none"});
  drawing.append(svg("path", {d: steps.join("")}));
  const range = {low: figure(low, 3), high: figure(high, 3), unit: unit ?? ""};
  const facts = say("trace_range", range) + (seconds ? ` · ${figure(seconds, 3)}\u00a0s` : "");
  const caption = element("figcaption", {}, name);
  return element("figure", {}, caption, drawing, element("small", {}, facts));
}

function svg(name, attributes) {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value);
  return made;
}
