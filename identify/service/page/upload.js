// The form for a new calibration. An upload that is not ready to fit goes on in the editor.
import {megabytes, offer, submit} from "./api.js";
import {find, handle} from "./dom.js";
import {edit} from "./editor.js";
import {chosenOptions, offerFitOptions} from "./options.js";
import {say} from "./words.js";

const NAMES_SHOWN = 8;
const form = find("#upload");
// The files by their places. They add up, since a campaign and its logs may lie in two folders.
const chosen = new Map();

export function prepareUpload() {
  offerFitOptions(form);
  find("#limits").textContent = say("limits", offer.limits);
  showChosen();
}

function showChosen() {
  const names = [...chosen.keys()].slice(0, NAMES_SHOWN).join(", ") + (chosen.size > NAMES_SHOWN ? ", …" : "");
  const fields = {count: chosen.size, size: megabytes(chosen.values()).toFixed(1), names};
  find("#chosen").textContent = chosen.size ? say("chosen", fields) : "";
  find("#clear").hidden = find(".main", form).disabled = !chosen.size;
}

function clear() {
  chosen.clear();
  showChosen();
}

for (const input of form.querySelectorAll("[type=file]")) {
  input.addEventListener("change", () => {
    for (const file of input.files) chosen.set(file.webkitRelativePath || file.name, file);
    input.value = "";
    showChosen();
  });
}
find("#clear").addEventListener("click", clear);

handle(form, "submit", async () => {
  const job = await submit({...chosenOptions(form), kind: "auto"}, chosen, find(".sending", form));
  clear();
  form.label.value = "";
  if (job.kind === "draft") await edit(job);
});
