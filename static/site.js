// Small comforts for every page. Each page is whole without them.

import { listen, refresh, serverNow } from "./live.js";

/** Shows a part marked `data-when="format=swiss knock-out"` only while the field has one of those values. */
function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-when]")) {
    const [name, values] = part.getAttribute("data-when").split("=");
    const chosen = new FormData(part.closest("form")).getAll(name);
    part.hidden = !values.split(" ").some((value) => chosen.includes(value));
  }
}

function tickClocks() {
  const now = Math.floor(serverNow() / 1000);
  for (const clock of document.querySelectorAll("[data-until], [data-since]")) {
    const { until, since } = clock.dataset;
    const seconds = Math.max(0, until ? Number(until) - now : now - Number(since));
    clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    clock.classList.toggle("over", Boolean(until) && seconds === 0);
  }
}

function stampPrintTime() {
  const now = new Date().toLocaleString(document.documentElement.lang === "en" ? "en-GB" : "ru", { dateStyle: "long", timeStyle: "short" });
  for (const stamp of document.querySelectorAll("[data-printed]")) stamp.textContent = now;
}

let typing = 0;

/** @param {HTMLFormElement} form */
function searchAsTyped(form) {
  clearTimeout(typing);
  typing = setTimeout(() => {
    history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    refresh("[data-live], [data-found]");
  }, 150);
}

/**
 * Sends a form without leaving the page. If that fails, sends it the usual way, which shows why.
 * @param {SubmitEvent} event
 */
async function submitQuietly(event) {
  event.preventDefault();
  const form = event.target;
  const body = new URLSearchParams(new FormData(form, event.submitter));
  const answer = await fetch(form.action, { method: "POST", body, redirect: "manual" }).catch(() => null);
  if (answer?.type === "opaqueredirect") return refresh();
  form.removeAttribute("data-quiet");
  form.requestSubmit(event.submitter);
}

document.addEventListener("change", showWhatApplies);
document.addEventListener("input", ({ target }) => target.form?.hasAttribute("data-instant") && searchAsTyped(target.form));
document.addEventListener("submit", (event) => event.target.hasAttribute("data-quiet") && submitQuietly(event));
document.addEventListener("keydown", ({ code, target, altKey, ctrlKey, metaKey }) => {
  const isTyping = altKey || ctrlKey || metaKey || target.matches("input, textarea, select");
  if (code === "KeyA" && !isTyping) document.getElementById("accept-agreed")?.click();
});
document.addEventListener("focusin", ({ target }) => target.hasAttribute("data-select") && target.select());
document.addEventListener("refreshed", () => {
  showWhatApplies();
  tickClocks();
});
addEventListener("beforeprint", stampPrintTime);

for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}
showWhatApplies();
tickClocks();
setInterval(tickClocks, 500);
listen();
if (location.hash === "#print-now") print();
