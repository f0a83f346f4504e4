// The desk's keys: one for each result, and a cursor that moves on.

import { dismiss, mark, retryAll, save } from "./desk-saves.js";

const RESULTS = { 1: "1-0", 5: "1/2-1/2", "=": "1/2-1/2", 0: "0-1", 2: "0-1", "+": "+-", "-": "-+" };

const desk = document.getElementById("desk");
const jump = document.querySelector("#jump input");
const checking = document.getElementById("checking");
const words = desk.dataset;
const totalSeeds = Number(words.seeds) || Infinity;

/** The id of the row that the keys act on. */
let cursor = "";
/** @type {{ id: string, seen: string }[]} What each row held before it was keyed, the latest last. */
const undoable = [];
/** In a checking pass, the row and result that last disagreed. */
let disputed = "";

const rows = () => [...desk.querySelectorAll(".desk-row")];
const current = () => document.getElementById(cursor);
const resultOf = (row) => row.querySelector("[aria-pressed=true]")?.value;
const seedFields = (row) => [...row.querySelectorAll("[inputmode]")];
const isChecking = () => checking.getAttribute("aria-pressed") === "true";

/** @param {HTMLElement | null | undefined} row */
function point(row) {
  if (!row) return;
  current()?.classList.remove("cursor");
  cursor = row.id;
  row.classList.add("cursor");
}

/** @param {HTMLElement | null | undefined} row */
function moveTo(row) {
  point(row);
  current()?.focus({ preventScroll: true });
  current()?.scrollIntoView({ block: "nearest" });
}

/** @param {number} step */
function moveBy(step) {
  const shown = rows().filter((row) => row.offsetParent);
  moveTo(shown[shown.indexOf(current()) + step]);
}

/** To the next game without a result. The cursor never wraps round: a key too many must not land on another board. */
function moveOn() {
  const all = rows();
  moveTo(all.slice(all.indexOf(current()) + 1).find((row) => isChecking() || !resultOf(row)));
}

/**
 * @param {HTMLFormElement} row
 * @param {string} result
 */
function enter(row, result) {
  const saved = resultOf(row);
  if (isChecking() && saved && result !== "clear" && disputed !== row.id + result) {
    disputed = saved === result ? "" : row.id + result;
    mark(row, disputed ? "refused" : "agreed", disputed ? words.disagrees : words.agrees);
    return disputed || moveOn();
  }
  disputed = "";
  undoable.push({ id: row.id, seen: row.elements.seen.value });
  save(row, { result });
  if (result === "clear") moveTo(row);
  else moveOn();
}

function undo() {
  const last = undoable.pop();
  const row = last && document.getElementById(last.id);
  if (!row) return;
  save(row, { undo: last.seen });
  moveTo(row);
}

/**
 * Offers the other count and the winner, and catches a total that cannot be.
 * @param {HTMLInputElement} typed
 */
function offerSeeds(typed) {
  const row = typed.form;
  const other = seedFields(row).find((field) => field !== typed);
  typed.placeholder = "";
  other.placeholder = /^\d+$/.test(typed.value) && Number(typed.value) <= totalSeeds && totalSeeds < Infinity ? totalSeeds - typed.value : "";
  const [first, second] = seedFields(row).map((field) => parseInt(field.value || field.placeholder, 10));
  const offered = ["0-1", "1/2-1/2", "1-0"][Math.sign(first - second) + 1];
  for (const button of row.querySelectorAll("[aria-pressed]")) button.classList.toggle("offered", button.value === offered);
  const tooMany = (first || 0) + (second || 0) > totalSeeds;
  typed.setCustomValidity(tooMany ? words.tooMany : "");
  other.setCustomValidity("");
  if (tooMany) typed.reportValidity();
}

/** @param {HTMLFormElement} row */
function acceptOffer(row) {
  if (!row.reportValidity()) return;
  for (const field of seedFields(row)) field.value ||= field.placeholder;
  const result = row.querySelector(".offered")?.value ?? resultOf(row);
  if (result) enter(row, result);
}

/** A table's number, or letters from a name. A game without a result is the likelier to be meant. */
function findJump() {
  const typed = jump.value.trim().toLowerCase();
  const matches = (row) => (/^\d+$/.test(typed) ? row.dataset.board === typed : typed.split(/\s+/).every((word) => row.dataset.names.includes(word)));
  const found = typed ? rows().filter(matches) : [];
  return found.find((row) => !resultOf(row)) ?? found[0];
}

/**
 * Letters go by the key's place, so that they work in any keyboard layout.
 * @param {KeyboardEvent} event
 * @param {HTMLFormElement} row
 */
function actionOf({ key, code }, row) {
  if (Object.hasOwn(RESULTS, key)) return () => enter(row, RESULTS[key]);
  const byKey = { ArrowDown: () => moveBy(1), ArrowUp: () => moveBy(-1), Delete: () => enter(row, "clear"), Escape: () => dismiss(row), "/": () => jump.focus() };
  const byPlace = { KeyX: () => enter(row, "--"), KeyS: () => seedFields(row)[0].select(), KeyU: undo, Slash: () => jump.focus() };
  return byKey[key] ?? byPlace[code];
}

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || !current()) return;
  let action;
  if (!target.matches("input, select, textarea")) action = actionOf(event, current());
  else if (key === "Escape") action = () => {
    target.form.reset();
    moveTo(current());
  };
  else if (key === "Enter" && desk.contains(target)) action = () => acceptOffer(target.form);
  if (!action) return;
  event.preventDefault();
  // A key held down must not score a whole page of boards.
  if (!event.repeat || key.startsWith("Arrow")) action();
});

desk.addEventListener("submit", (event) => {
  event.preventDefault();
  const { name, value } = event.submitter;
  point(event.target);
  if (name === "undo") save(event.target, { undo: value });
  else enter(event.target, value);
});
desk.addEventListener("focusin", ({ target }) => point(target.closest(".desk-row")));
desk.addEventListener("input", ({ target }) => offerSeeds(target));
desk.addEventListener("redrawn", () => {
  point(current() ?? rows()[0]);
  if (document.activeElement === document.body) current()?.focus({ preventScroll: true });
});

jump.addEventListener("input", () => {
  const found = findJump();
  jump.setAttribute("aria-invalid", Boolean(jump.value) && !found);
  point(found);
  found?.scrollIntoView({ block: "center" });
});
jump.form.addEventListener("submit", (event) => {
  event.preventDefault();
  const found = findJump();
  // With no match the keys stay here, so that a result meant for that board lands on no other.
  if (!found && jump.value) return jump.select();
  jump.value = "";
  moveTo(found ?? current());
});

checking.addEventListener("click", () => {
  checking.setAttribute("aria-pressed", !isChecking());
  moveTo(isChecking() ? rows()[0] : current());
});
document.getElementById("unsaved").addEventListener("click", () => {
  retryAll();
  moveTo(desk.querySelector(".refused"));
});

checking.hidden = false;
document.getElementById("keys").hidden = false;
point(desk.querySelector(":target .desk-row") ?? rows().find((row) => !resultOf(row)) ?? rows()[0]);
current()?.focus({ preventScroll: true });
