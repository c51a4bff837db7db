// Finds things on the board.

export const board = document.getElementById("board");
export const form = document.getElementById("play");

export const atSlot = (slot) => board.querySelector(`[data-slot="${slot}"]`);
export const stat = (name) => board.querySelector(`[data-stat="${name}"]`);
export const cards = () => [...board.querySelectorAll("[data-card]")];
export const availableCards = () => cards().filter((card) => card.dataset.state !== "covered");
export const isPlaying = () => board.dataset.phase === "playing";

// The two places that lie on top of a pyramid card.
export function coversOf(card) {
  const row = card.parentElement;
  const place = [...row.children].indexOf(card);
  return [...(row.nextElementSibling?.children ?? [])].slice(place, place + 2);
}
