// Signs in, and goes on to the result whose link brought the user here.
import {api, fileUrl} from "./api.js";
import {find, handle} from "./dom.js";
import {say} from "./words.js";

const RESULT_FILE = /^\/api\/jobs\/(\w+)\/files\/(.+)$/;
const form = find("#sign-in");
let wanted = new URLSearchParams(location.search).get("next")?.match(RESULT_FILE);

export function askForToken(isNeeded) {
  form.hidden = !isNeeded;
  find("#going-on").hidden = !wanted;
}

export async function goOn() {
  if (!wanted) return;
  const [, id, name] = wanted;
  const job = await api(`jobs/${id}`).catch((error) => {
    if (error.status !== 404) throw error;
  });
  const anchor = location.hash;
  wanted = null;
  history.replaceState(null, "", "/");
  if (job?.files.includes(name)) {
    location.assign(fileUrl(job, name) + anchor);
  } else {
    find("#notice").textContent = say("result_gone");
  }
}

handle(form, "submit", async () => {
  const typed = form.token.value.trim();
  // The whole link that the service printed will do.
  const token = typed.split("?token=").pop();
  const isPrintable = /^[!-~]+$/.test(token);
  try {
    await api("sign-in", "POST", undefined, {Authorization: `Bearer ${isPrintable ? token : ""}`});
  } catch (error) {
    throw error.status === 401 ? new Error(say("wrong_token")) : error;
  }
});
