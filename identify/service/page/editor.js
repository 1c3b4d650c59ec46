// Edits a job's campaign, and checks or calibrates it on the files that the job already has.
import {api, fileLink, inPageWords, remove, submit} from "./api.js";
import {element, find, handle} from "./dom.js";
import {chosenOptions, offerFitOptions} from "./options.js";
import {ask, UNFILLED, withAnswers} from "./questions.js";
import {channelsOf, runsOf} from "./review.js";
import {say} from "./words.js";

const PREVIEW = "preview.json";
// A ROS bag has a metadata.yaml.
const CAMPAIGN_NAME = /^(?!metadata\.yaml$).*\.ya?ml$/i;
const NO_PREVIEW = {traces: {}, columns: [], left_out: []};
const form = find("#editor");
const [text, questions] = [find("#campaign"), find(".questions", form)];
const baseName = (path) => path.split("/").pop();
// The job that is open, and its campaign as the service has it.
let job, campaign;

export async function edit(opened) {
  [campaign, job] = [await api(`jobs/${opened.id}/campaign`), opened];
  find("h2", form).textContent = job.name;
  find("[role=alert]", form).textContent = "";
  offerFitOptions(form, job);
  questions.replaceChildren();
  setText(campaign.text);
  await showReview();
  setOpen(true);
  form.scrollIntoView();
}

// Shows the open draft's result once it has one.
export async function followDraft(jobs) {
  const now = jobs.find(({id}) => id === job?.id);
  if (!now || job.ended || now.state === job.state) return;
  const latest = await api(`jobs/${now.id}/campaign`);
  if (now.id !== job?.id) return;
  [job, campaign] = [now, latest];
  if (!text.value) setText(campaign.text);
  await showReview();
}

function setOpen(isOpen) {
  form.hidden = !isOpen;
  find("#upload").hidden = isOpen;
  if (!isOpen) job = null;
}

function setText(value) {
  text.value = value;
  showText();
}

function showText() {
  text.rows = text.value.split("\n").length;
  find(".text pre", form).textContent = Array.from({length: text.rows}, (_, i) => i + 1).join("\n");
  ask(questions, text.value);
}

async function showReview() {
  const hasPreview = job.files.includes(PREVIEW);
  const preview = hasPreview ? await api(`jobs/${job.id}/files/${PREVIEW}`) : NO_PREVIEW;
  if (!job) return;
  const [mood, message] = status();
  Object.assign(find(".status", form), {className: `status ${mood}`, textContent: message});
  find(".runs", form).replaceChildren(...runsOf(campaign, new Map(Object.entries(preview.traces))));
  find(".channels", form).replaceChildren(...channelsOf(campaign));
  find(".left-out", form).textContent = preview.left_out.map((reason) => say("left_out", {reason})).join("\n");
  find(".links", form).replaceChildren(hasPreview ? fileLink(job, "report.html", say("inspection")) : "");
  find("#columns").replaceChildren(...preview.columns.map((name) => new Option(name)));
  form.classList.toggle("awaits-draft", !job.ended && !campaign.text);
}

// The class and the text of the line that says what to do next.
function status() {
  const isDraft = job.kind === "draft";
  const problems = [campaign.problem, (isDraft || job.state === "failed") && job.message];
  const problem = problems.find((found) => found && !found.includes(UNFILLED));
  if (problem) return ["problem", inPageWords(problem)];
  if (isDraft && !job.ended) return ["busy", say(job.state === "queued" ? "draft_waits" : "draft_runs")];
  if (campaign.problem) return ["asks", say("draft_asks")];
  return isDraft && job.state === "done" ? ["ready", say("draft_ready")] : ["busy", say("edit_help")];
}

// Starts a job of this kind. It takes the place of an open draft.
async function run(kind, files = new Map()) {
  const earlier = job;
  const edited = withAnswers(questions, text.value);
  if (edited.trim() && !files.has(campaign.path)) files.set(campaign.path, new Blob([edited]));
  const fields = {...chosenOptions(form), kind, upload: earlier.id};
  const started = await submit(fields, files, find(".sending", form));
  if (kind === "draft") await edit(started);
  else setOpen(false);
  if (earlier.kind === "draft") await remove(earlier);
}

// A campaign replaces the open one. A file that is missing goes beside it, and another replaces
// the one of its name.
function placeOf(name) {
  if (CAMPAIGN_NAME.test(name)) return campaign.path;
  const namesakes = campaign.files.filter((path) => baseName(path) === name);
  const replaces = namesakes.length === 1 && !campaign.missing.map(baseName).includes(name);
  return replaces ? namesakes[0] : campaign.path.replace(/[^/]*$/, () => name);
}

text.addEventListener("input", showText);
find(".close", form).addEventListener("click", () => setOpen(false));
find(".save", form).addEventListener("click", () => {
  const href = URL.createObjectURL(new Blob([withAnswers(questions, text.value)]));
  element("a", {href, download: baseName(campaign.path)}).click();
  URL.revokeObjectURL(href);
});
handle(form, "submit", ({submitter}) => run(submitter.value));
handle(find("#more-files"), "change", async ({target}) => {
  const added = new Map([...target.files].map((file) => [placeOf(file.name), file]));
  target.value = "";
  await run("draft", added);
});
