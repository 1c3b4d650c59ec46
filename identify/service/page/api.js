// Talks to the service, and words its failures for a person.
import {element} from "./dom.js";
import {has, say} from "./words.js";

const MB = 2 ** 20;
const NO_ANSWER = 0;

// The words of each option, and the limits. `loadOffer` fills it.
export const offer = {};

export async function loadOffer() {
  Object.assign(offer, await api("options"));
}

export async function api(path, method = "GET", body = undefined, headers = {}) {
  if (body) headers["Content-Type"] = "application/json";
  const response = await fetch(`/api/${path}`, {method, headers, body: JSON.stringify(body)}).catch(() => {
    throw failure(NO_ANSWER);
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw failure(response.status, answer);
  return answer;
}

// A message that the command line gives too, with each option under the name that it has here.
export function inPageWords(message) {
  const worded = message?.replace(/\b(\w+)=(\w+)/g, (typed, name, word) =>
    has(`option_${name}`) && has(`${name}_${word}`) ? say("chosen_word", {option: say(`option_${name}`), word}) : typed);
  return worded?.includes("'vehid init'") ? `${worded} ${say("drafted_here")}` : worded;
}

function failure(status, answer) {
  const own = `failure_${status}`;
  const message = has(own) ? say(own) : inPageWords(answer?.detail) ?? say("failure_other", {status});
  return Object.assign(new Error(message), {status});
}

export const fileUrl = (job, name) => `/api/jobs/${job.id}/files/${name.split("/").map(encodeURIComponent).join("/")}`;

export function fileLink(job, name, text) {
  const target = name === "report.html" ? "_blank" : "";
  return element("a", {href: fileUrl(job, name), target}, text);
}

export async function remove(job) {
  if (!job.ended) await api(`jobs/${job.id}/cancel`, "POST");
  await api(`jobs/${job.id}`, "DELETE");
}

export const megabytes = (files) => [...files].reduce((sum, file) => sum + file.size, 0) / MB;

// Submits a job. `files` maps places in the upload to files, and `meter` shows how much has gone.
export async function submit(fields, files, meter) {
  const {upload_mb, files: most} = offer.limits;
  if (megabytes(files.values()) > upload_mb) throw new Error(say("too_large", {upload_mb}));
  if (files.size > most) throw new Error(say("too_many", {count: files.size, most}));
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.append(name, value);
  for (const [name, file] of files) {
    // A browser will not read a file that was changed after it was chosen.
    await file.slice(0, 1).arrayBuffer().catch(() => {
      throw new Error(say("file_changed", {name}));
    });
    body.append("files", file, name);
  }
  return send(body, meter).finally(() => meter.replaceChildren());
}

// fetch() cannot tell how far an upload has got.
function send(body, meter) {
  return new Promise((resolve, reject) => {
    const request = Object.assign(new XMLHttpRequest(), {responseType: "json"});
    request.upload.onprogress = ({loaded, total}) => {
      const sizes = {sent: (loaded / MB).toFixed(1), total: (total / MB).toFixed(1)};
      const text = say(loaded < total ? "sending" : "sent", sizes);
      meter.replaceChildren(element("progress", {max: total, value: loaded}), text);
    };
    request.onloadend = () => {
      if (request.status === 202) resolve(request.response);
      else reject(failure(request.status, request.response));
    };
    request.open("POST", "/api/jobs");
    request.send(body);
  });
}
