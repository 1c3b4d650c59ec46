// A fit's exports: the form that starts one, and a line for each.
import {api, fileLink, inPageWords, offer} from "./api.js";
import {element, find, handle, tag} from "./dom.js";
import {chosenOptions, offerOptions} from "./options.js";
import {say} from "./words.js";

const BUNDLE = "all.zip";
// The files of other formats name each other, so they are offered only together.
const STAND_ALONE = ["fmu", "tir", "json", "csv", "mat"];

export function offerExport(form, fit) {
  offerOptions(form, offer.export);
  const platforms = form.platforms.closest(".field");
  form.format.addEventListener("change", () => (platforms.hidden = form.format.value !== "fmu"));
  handle(form, "submit", () => api(`jobs/${fit.id}/exports`, "POST", chosenOptions(form)));
}

export function exportLine(job) {
  const {format, platforms} = job.options;
  const line = element("li", {className: "links"}, element("strong", {}, platforms ? `${format} (${platforms})` : format));
  if (job.state === "done") {
    const own = STAND_ALONE.includes(format) ? job.files.filter((name) => name !== BUNDLE) : [];
    line.append(...own.map((name) => fileLink(job, name, name)), fileLink(job, BUNDLE, say("all_files")));
    return line;
  }
  line.append(tag(element("span", {className: "tag"}), job.state, say(`state_${job.state}`)), inPageWords(job.message) ?? "");
  if (!job.ended) {
    const cancel = element("button", {}, say("cancel"));
    handle(cancel, "click", () => api(`jobs/${job.id}/cancel`, "POST"));
    line.append(cancel);
  }
  return line;
}
