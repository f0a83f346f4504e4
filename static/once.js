// Sends each form once. A second tap would abandon the first request, and with it a link that works only once.
// This is no module, so that it is in place before any button is.

const formsOnTheirWay = new Set();

// On the window, so that it runs after every handler that sends a form by itself.
addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || form.getAttribute("method") !== "post") return;
  if (formsOnTheirWay.has(form)) return event.preventDefault();
  formsOnTheirWay.add(form);
  // The page is still here if loading was stopped.
  setTimeout(() => formsOnTheirWay.delete(form), 8_000);
});
addEventListener("pageshow", ({ persisted }) => persisted && formsOnTheirWay.clear());
