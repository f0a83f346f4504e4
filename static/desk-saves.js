// The desk's saves. They leave one at a time, in the order they were keyed, and none is dropped unseen.

/** @typedef {{ id: string, action: string, fields: URLSearchParams }} Save */

const desk = document.getElementById("desk");
const words = desk.dataset;
const TIMEOUT_MS = 15000;

/** @type {Save[]} */
const waiting = [];
/** @type {Save[]} Those that did not reach the server. */
let failed = [];
/** @type {Map<string, number>} By board, when the answer to its last save came. */
const answeredAt = new Map();

/** @param {string} id */
const rowOf = (id) => document.getElementById(id);

/**
 * @param {HTMLElement} row
 * @param {string} state
 * @param {string} text
 */
export function mark(row, state, text) {
  row.classList.remove("saving", "failed", "refused", "agreed");
  row.classList.add(state);
  row.querySelector(".desk-status").textContent = text;
  announce();
}

function announce() {
  const unsaved = document.getElementById("unsaved");
  const count = desk.querySelectorAll(".failed, .refused").length;
  unsaved.hidden = count === 0;
  unsaved.querySelector("strong").textContent = count;
  document.getElementById("open-count").textContent = desk.querySelectorAll(".desk-board:not(.done)").length;
  desk.dispatchEvent(new Event("redrawn"));
}

/** @param {Save} save */
function showUnsent(save) {
  const row = rowOf(save.id);
  if (!row) return;
  for (const button of row.querySelectorAll("[aria-pressed]")) button.setAttribute("aria-pressed", button.value === save.fields.get("result"));
  if (!failed.includes(save)) return mark(row, "saving", words.saving);
  mark(row, "failed", `${words.failed} `);
  const retry = Object.assign(document.createElement("button"), { type: "button", className: "small", textContent: words.retry, onclick: retryAll });
  row.querySelector(".desk-status").append(retry);
}

/**
 * Takes the server's drawing of a board, but for the rows in which the arbiter has something unsettled.
 * @param {Element} fresh
 * @param {string} [answered] The row whose save this answers.
 */
function redraw(fresh, answered) {
  for (const row of [...fresh.children]) {
    const old = rowOf(row.id);
    const typedIn = old && [...old.querySelectorAll("[inputmode]")].some((field) => field.value !== field.defaultValue || field === document.activeElement);
    const unsettled = typedIn || old?.matches(".saving, .failed, .refused");
    if (old && row.id !== answered && (unsettled || old.elements.seen.value === row.elements.seen.value)) row.setAttribute("data-keep", "");
  }
  const board = rowOf(fresh.id) ?? desk.appendChild(fresh.cloneNode());
  const rows = [...fresh.children];
  for (const old of [...board.children]) if (!rows.some(({ id }) => id === old.id)) old.remove();
  for (const row of rows.filter((row) => !row.hasAttribute("data-keep"))) {
    const old = rowOf(row.id);
    if (old) old.replaceWith(row);
    else board.append(row);
  }
  board.className = fresh.className;
}

/** @param {Save} save */
async function send(save) {
  const request = { method: "POST", body: save.fields, headers: { "X-Requested-With": "desk" }, signal: AbortSignal.timeout(TIMEOUT_MS) };
  const answer = await fetch(save.action, request).catch(() => null);
  const page = new DOMParser().parseFromString((await answer?.text().catch(() => "")) ?? "", "text/html");
  const board = page.querySelector(".desk-board");
  waiting.shift();
  const later = waiting.filter(({ id }) => id === save.id);
  if (!board || answer.status >= 500) {
    if (later.length > 0) return;
    failed.push(save);
    showUnsent(save);
    const why = page.querySelector("[role=alert]")?.textContent;
    if (why) rowOf(save.id)?.querySelector(".desk-status").append(` ${why}`);
    return;
  }
  answeredAt.set(board.id, performance.now());
  redraw(board, save.id);
  // Whoever keyed this row again meanwhile was building on their own save, not on someone else's.
  if (answer.ok) for (const { fields } of later) fields.set("seen", rowOf(save.id)?.elements.seen.value);
  later.forEach(showUnsent);
  announce();
}

/** @param {Save} save */
async function enqueue(save) {
  failed = failed.filter(({ id }) => id !== save.id);
  waiting.push(save);
  showUnsent(save);
  if (waiting.length > 1) return;
  while (waiting.length > 0) await send(waiting[0]);
}

/**
 * @param {HTMLFormElement} row
 * @param {Record<string, string>} pressed
 */
export function save(row, pressed) {
  const fields = new URLSearchParams(new FormData(row));
  for (const [name, value] of Object.entries(pressed)) fields.set(name, value);
  enqueue({ id: row.id, action: row.action, fields });
}

export function retryAll() {
  [...failed].forEach(enqueue);
}

/**
 * Accepts what the server holds for a row that was refused.
 * @param {HTMLFormElement} row
 */
export function dismiss(row) {
  if (!row.classList.contains("refused")) return;
  row.reset();
  row.classList.remove("refused", "touched");
  row.querySelector(".desk-status").textContent = row.querySelector("[aria-pressed=true]")?.title ?? "";
  announce();
}

document.addEventListener("refreshed", ({ detail: { page, startedAt } }) => {
  // A page fetched before a save was answered may be older than that answer.
  for (const board of page.querySelectorAll(".desk-board")) if ((answeredAt.get(board.id) ?? 0) < startedAt) redraw(board);
  announce();
});
document.addEventListener("connected", retryAll);
addEventListener("beforeunload", (event) => waiting.length + failed.length > 0 && event.preventDefault());
