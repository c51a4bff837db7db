// Joins the parts: a tap is shown at once, queued, and then confirmed by the server's board.

import { startClock, syncClock } from "./clock.js";
import { animateDeal, shake, showChanges, snapshot } from "./effects.js";
import { listenToKeys } from "./keyboard.js";
import { preview } from "./preview.js";
import { enqueue, isBusy, queuedTaps, whenIdle } from "./queue.js";
import { atSlot, availableCards, board, form, isPlaying, stat } from "./elements.js";

function tap(value) {
  const before = captureView();
  if (!preview(value)) shake(atSlot(value));
  showChangesAndRefocus(before);
  enqueue(value);
}

function captureView() {
  const focus = board.contains(document.activeElement) ? document.activeElement : null;
  const panel = board.querySelector("[data-focus]");
  return { table: snapshot(), panel, focus, focusBox: focus?.getBoundingClientRect() };
}

function showChangesAndRefocus({ table, panel, focus, focusBox }) {
  showChanges(table);
  const newPanel = board.querySelector("[data-focus]");
  if (newPanel && newPanel !== panel) newPanel.focus({ preventScroll: true });
  else if (focus && !focus.isConnected) nearestCard(focusBox).focus({ preventScroll: true });
}

function nearestCard({ x, y }) {
  const distance = (card) => {
    const box = card.getBoundingClientRect();
    return Math.hypot(box.x - x, box.y - y);
  };
  return availableCards().sort((a, b) => distance(a) - distance(b))[0] ?? atSlot("stock");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  tap(event.submitter.value);
});

let beforeSwap;
board.addEventListener("htmx:beforeSwap", ({ target }) => {
  if (target === board) beforeSwap = captureView();
});
board.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target !== board) return;
  syncClock();
  // Taps that were aimed at a board which another tab has since changed mean nothing now.
  if ("stale" in board.dataset) queuedTaps.length = 0;
  queuedTaps.forEach(preview);
  if (queuedTaps.includes("leave")) board.dataset.covered = "";
  showChangesAndRefocus(beforeSwap);
});

// Any other request waits for the taps before it, so that New deal loses none of them.
document.addEventListener("htmx:confirm", (event) => {
  if (event.target === form || !isBusy()) return;
  event.preventDefault();
  whenIdle().then(() => event.detail.issueRequest(true));
});

listenToKeys(tap);
startClock(tap);
if (isPlaying() && stat("moves").textContent === "0") animateDeal();
board.querySelector("[data-focus]")?.focus({ preventScroll: true });
