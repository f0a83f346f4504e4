// Keeps an open page current. The server announces revisions; the page fetches itself and swaps its live parts.

let shownRevision = document.body.dataset.revision;
let clockOffset = 0;
let latestFetch = 0;
let refreshing = false;
let outdated = false;
/** @type {EventSource | undefined} */
let stream;

/** The server's time in milliseconds, since a phone's clock may be minutes out. */
export const serverNow = () => Date.now() + clockOffset;

/** @param {Element} part */
function isBeingFilledIn(part) {
  const changed = (field) => (field.matches("select") ? field.selectedIndex > 0 && !field.selectedOptions[0].defaultSelected : field.value !== field.defaultValue);
  const fields = [...part.querySelectorAll("select, textarea, input:not([type=hidden], [type=checkbox], [type=radio])")];
  return fields.some((field) => field === document.activeElement || changed(field));
}

/**
 * @param {Element} part
 * @param {Element} fresh
 */
function swap(part, fresh) {
  for (const details of part.querySelectorAll("details[id]")) fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
  for (const box of part.querySelectorAll("[type=checkbox]")) {
    const twin = [...fresh.querySelectorAll("[type=checkbox]")].find(({ name, value }) => name === box.name && value === box.value);
    twin?.toggleAttribute("checked", box.checked);
    if (box.checked && !twin && part.hasAttribute("data-found")) fresh.firstElementChild.prepend(box.closest("label"));
  }
  const focused = part.contains(document.activeElement) && document.activeElement.id;
  const scrolled = [...part.querySelectorAll("[role=region]")].map((region) => region.scrollLeft);
  part.replaceChildren(...fresh.childNodes);
  for (const region of part.querySelectorAll("[role=region]")) region.scrollLeft = scrolled.shift() ?? 0;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Fetches this page again and swaps in the parts that the selector names. Says whether the server answered.
 * @param {string} selector
 */
export async function refresh(selector = "[data-live]") {
  const mine = ++latestFetch;
  const startedAt = performance.now();
  const text = await fetch(location.href).then((answer) => (answer.ok ? answer.text() : null)).catch(() => null);
  if (text === null || mine !== latestFetch) return text !== null;
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const part of document.querySelectorAll(selector)) {
    const fresh = page.getElementById(part.id);
    if (fresh && !isBeingFilledIn(part)) swap(part, fresh);
  }
  document.dispatchEvent(new CustomEvent("refreshed", { detail: { page, startedAt } }));
  return true;
}

/** One fetch at a time, so that a slow network cannot pile them up. */
async function catchUp() {
  outdated = true;
  if (refreshing) return;
  refreshing = true;
  while (outdated) {
    outdated = false;
    if (!(await refresh())) {
      shownRevision = "";
      reconnect();
    }
  }
  refreshing = false;
}

/** @param {boolean} offline */
function showOffline(offline) {
  document.getElementById("offline")?.toggleAttribute("hidden", !offline);
}

function reconnect() {
  stream?.close();
  showOffline(true);
  setTimeout(connect, 1000);
}

/** A browser allows six connections to a host, so a tab that is out of sight gives its own up. */
function connect() {
  stream?.close();
  if (document.hidden) return;
  stream = new EventSource(document.body.dataset.stream);
  stream.onerror = reconnect;
  stream.onmessage = ({ data, lastEventId }) => {
    clockOffset = Number(lastEventId) - Date.now();
    showOffline(false);
    document.dispatchEvent(new Event("connected"));
    if (data !== shownRevision) catchUp();
    shownRevision = data;
  };
}

export function listen() {
  if (!document.body.dataset.stream) return;
  document.addEventListener("visibilitychange", connect);
  addEventListener("pageshow", ({ persisted }) => persisted && connect());
  addEventListener("pagehide", () => stream?.close());
  connect();
}
