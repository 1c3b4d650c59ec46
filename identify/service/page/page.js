// Keeps the page up to date with the service.
import {api, loadOffer, offer} from "./api.js";
import {showJobs} from "./cards.js";
import {afterEachAction, find} from "./dom.js";
import {followDraft} from "./editor.js";
import {askForToken, goOn} from "./session.js";
import {prepareUpload} from "./upload.js";
import {fillIn} from "./words.js";

const REFRESH_MS = 1000;
const PAGE_SIZE = 100;
let pages = 1;
let latestRefresh = 0;

async function loadJobs() {
  const page = (_, i) => api(`jobs?limit=${PAGE_SIZE}&skip=${i * PAGE_SIZE}`);
  return (await Promise.all(Array.from({length: pages}, page))).flat();
}

async function refresh() {
  const mine = ++latestRefresh;
  let failure;
  try {
    if (!offer.limits) await loadOffer().then(prepareUpload);
    await goOn();
    const jobs = await loadJobs();
    if (mine !== latestRefresh) return;
    showJobs(jobs);
    find("#older").hidden = jobs.length < pages * PAGE_SIZE;
    await followDraft(jobs);
  } catch (error) {
    if (error.status === undefined) reportError(error);
    failure = error;
  }
  if (mine !== latestRefresh) return;
  const needsToken = failure?.status === 401;
  askForToken(needsToken);
  find("#offline").hidden = !failure || needsToken;
  find("main").hidden = needsToken || !offer.limits;
}

fillIn(document);
afterEachAction(refresh);
find("#older").addEventListener("click", () => {
  pages += 1;
  refresh();
});

for (;;) {
  if (!document.hidden) await refresh();
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
}
