// Pages through a list that is longer than the screen.

const SECONDS_A_SCREEN = 10;
let screen = 0;

function show() {
  const list = document.querySelector(".projector ol");
  const lines = [...list.children];
  for (const line of lines) line.hidden = false;
  // Lines that do not fit flow into columns beyond the right edge, or below a single column.
  const frame = list.getBoundingClientRect();
  const boxes = lines.map((line) => line.getBoundingClientRect());
  const fitting = Math.max(1, boxes.filter((box) => box.left < frame.right && box.bottom <= frame.bottom + 1).length);
  const screens = Math.max(1, Math.ceil(lines.length / fitting));
  screen %= screens;
  for (const [index, line] of lines.entries()) line.hidden = Math.floor(index / fitting) !== screen;
  document.getElementById("screen").textContent = `${screen + 1} / ${screens}`;
}

setInterval(() => {
  screen += 1;
  show();
}, SECONDS_A_SCREEN * 1000);
addEventListener("resize", show);
document.addEventListener("refreshed", show);
show();
