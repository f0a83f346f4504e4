// Steps through a game without leaving the page, and by the keyboard. The server still draws every position.

const KEYS = { ArrowLeft: "to-previous", ArrowRight: "to-next", Home: "to-first", End: "to-last", Backspace: "undo" };
const form = document.getElementById("viewer");
let queue = Promise.resolve();

/** @param {HTMLButtonElement | null} button */
async function press(button) {
  const fields = new URLSearchParams(new FormData(form, button));
  const address = new URL(form.action);
  if (form.method === "get") address.search = fields;
  const answer = await fetch(address, form.method === "post" ? { method: "POST", body: fields } : {}).catch(() => null);
  document.getElementById("offline").hidden = answer !== null;
  if (!answer) return;
  const page = new DOMParser().parseFromString(await answer.text(), "text/html");
  const fresh = page.getElementById("viewer");
  if (!fresh) return showRefusal(page.querySelector("[role=alert]"));
  for (const details of form.querySelectorAll("details[id]")) fresh.querySelector(`#${details.id}`)?.toggleAttribute("open", details.open);
  const focused = document.activeElement?.id;
  form.replaceChildren(...fresh.childNodes);
  document.getElementById(focused)?.focus({ preventScroll: true });
  if (form.method === "get") history.replaceState(null, "", address.search);
  showCurrentMove();
  document.dispatchEvent(new Event("change"));
}

/**
 * Keeps the board as it is, and says why the step was not taken. The next step that works clears it.
 * @param {Element | null} refusal
 */
function showRefusal(refusal) {
  if (!refusal) return;
  form.querySelector("#refusal")?.remove();
  refusal.id = "refusal";
  form.prepend(refusal);
  refusal.scrollIntoView({ block: "nearest" });
}

function showCurrentMove() {
  const move = form.querySelector(".moves [aria-current]");
  const list = move?.closest(".moves");
  if (list) list.scrollTop = move.offsetTop - list.clientHeight / 2;
}

/**
 * Each step waits for the one before, and finds its button on the page that that one left.
 * @param {() => HTMLButtonElement | null | undefined} findButton
 */
function enqueue(findButton) {
  queue = queue.then(() => {
    const button = findButton();
    return button?.isConnected && press(button);
  });
}

if (form) {
  form.addEventListener("submit", (event) => {
    const button = event.submitter;
    if (!button || form.dataset.leaves?.split(" ").includes(button.name)) return;
    event.preventDefault();
    enqueue(() => (button.id ? document.getElementById(button.id) : button));
  });
  document.addEventListener("keydown", (event) => {
    const id = KEYS[event.key] ?? (/^[1-9]$/.test(event.key) && `pit-${event.key}`);
    if (!id || event.altKey || event.ctrlKey || event.metaKey || event.target.matches("input, textarea, select")) return;
    event.preventDefault();
    enqueue(() => document.getElementById(id));
  });
  showCurrentMove();
}
