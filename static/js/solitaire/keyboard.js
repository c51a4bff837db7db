// Arrows and Enter, a rank's key, Space to draw, U, H, P, and C and Escape for the coach.

import { atSlot, availableCards, board, cards, isPlaying } from "./elements.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const CONTROLS = { U: "undo", H: "hint", C: "coach" };
const RANK_ALIASES = { 1: "A", 0: "T" };

export function listenToKeys(tap) {
  let clicked = null;
  document.addEventListener("pointerdown", ({ target }) => (clicked = target.closest("button")));

  document.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches("input")) return;
    const key = event.key.toUpperCase();
    if (key === "TAB") clicked = null;
    // Space still works a control that was reached with Tab.
    const onControl = target.matches("button:not([data-slot]), summary") && target !== clicked;
    const onTable = target === document.body || board.contains(target);

    if (key === "P" && board.dataset.phase !== "won") tap(isPlaying() ? "pause" : "resume");
    else if (!isPlaying()) return;
    else if (key === " " && !onControl) tap("stock");
    else if (key in CONTROLS) tap(CONTROLS[key]);
    else if (key === "ESCAPE" && board.querySelector(".coach")) tap("close-coach");
    else if (event.key in DIRECTIONS && onTable) moveFocus(target, DIRECTIONS[event.key]);
    else if (/^[0-9ATJQK]$/.test(key)) tapRank(RANK_ALIASES[key] ?? key, tap);
    else return;
    event.preventDefault();
  });
}

// Pressing the key again goes to the next card of that rank. Where a pair could be made with
// more than one of them, the key only moves the focus, and Enter makes the choice.
function tapRank(rank, tap) {
  const matches = availableCards().filter((card) => card.dataset.card[0] === rank);
  if (!matches.length) return;
  const card = matches[(matches.indexOf(document.activeElement) + 1) % matches.length];
  card.focus({ preventScroll: true });
  if (matches.length === 1 || card.dataset.state !== "partner") tap(card.dataset.slot);
}

function moveFocus(from, [right, down]) {
  if (!from.dataset.slot) return (availableCards()[0] ?? atSlot("stock")).focus();
  const places = [...cards(), atSlot("stock")];
  // Sideways goes through every card in reading order, so that none can be out of reach.
  const order = places.sort((a, b) => readingOrder(a) - readingOrder(b));
  if (right) return order.at((order.indexOf(from) + right) % order.length).focus();
  const distance = (card) => Math.abs(centre(card) - centre(from));
  const ahead = order.filter((card) => (row(card) - row(from)) * down > 0);
  const nextRow = row((down > 0 ? ahead[0] : ahead.at(-1)) ?? from);
  ahead.filter((card) => row(card) === nextRow).sort((a, b) => distance(a) - distance(b))[0]?.focus();
}

const readingOrder = ({ dataset: { slot } }) => ({ stock: 28, waste: 29 })[slot] ?? Number(slot);
// Row r starts at slot r(r + 1)/2, which puts the piles in an eighth row.
const row = (card) => Math.floor((Math.sqrt(8 * readingOrder(card) + 1) - 1) / 2);
const centre = (card) => card.getBoundingClientRect().x;
