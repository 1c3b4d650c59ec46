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
if (!hasAddress) {
  for (const link of document.querySelectorAll("a:not([href^='#'])")) link.replaceWith(...link.childNodes);
}
