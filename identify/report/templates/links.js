// MLflow shows a page from a blob in a sandboxed frame. There the browser follows no link, not even
// to a place in the page, and the files beside it are out of reach.
const hasAddress = ["file:", "http:", "https:"].includes(location.protocol);

function reveal(hash) {
  const target = document.getElementById(decodeURIComponent(hash.slice(1)));
  if (!target) return;
  for (let part = target; part; part = part.parentElement) {
    if (part.matches("details")) part.open = true;
  }
  document.querySelector(".target")?.classList.remove("target");
  target.classList.add("target");
  // Plots above the target take their room first, or they would push it out of sight.
  globalThis.drawPlots?.();
  target.scrollIntoView();
}

document.addEventListener("click", (event) => {
  const hash = event.target.closest("a[href^='#']")?.getAttribute("href");
  if (!hash) return;
  if (!hasAddress) event.preventDefault();
  reveal(hash);
});
addEventListener("hashchange", () => reveal(location.hash));
addEventListener("load", () => location.hash && reveal(location.hash));
addEventListener("beforeprint", () => {
  for (const part of document.querySelectorAll("details.printed")) part.open = true;
});

// The page of `vehid ui` opens a run's report when it is asked to (tracking/first_view.js). So a link
// to one comes back if that page answers.
function withhold(link) {
  const text = document.createElement("span");
  text.append(...link.cloneNode(true).childNodes);
  link.replaceWith(text);
  if (!link.dataset.run) return;
  addEventListener("message", ({source, data}) => source === parent && data === "vehid.ui" && text.replaceWith(link));
  link.addEventListener("click", (event) => {
    event.preventDefault();
    parent.postMessage({reportOfRun: link.dataset.run}, "*");
  });
}

if (!hasAddress) {
  document.querySelectorAll("a:not([href^='#'])").forEach(withhold);
  parent.postMessage("vehid.ui?", "*");
}
