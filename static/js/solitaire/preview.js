// Shows what a tap will do before the server has answered. The answer then replaces all of this,
// so nothing here is a judgement. Each card's data-partner names the rank that it pairs with.

import { atSlot, availableCards, board, cards, coversOf, isPlaying } from "./elements.js";

// Returns false for a tap that will be refused.
export function preview(tap) {
  if (!isPlaying()) return true;
  if (tap === "stock") return previewDraw();
  if (["undo", "hint", "coach", "next"].includes(tap)) select(null);
  const card = atSlot(tap);
  // A card still on its way from the stock has no face yet.
  if (!card?.dataset.card) return true;
  const { state, partner } = card.dataset;
  if (state === "covered") return false;
  if (!partner) remove([card]);
  else if (state === "partner") remove([card, board.querySelector('[data-state="selected"]')]);
  else select(state === "selected" ? null : card);
  return true;
}

function select(chosen) {
  for (const card of availableCards()) {
    const isPartner = chosen?.dataset.partner === card.dataset.card[0];
    card.dataset.state = card === chosen ? "selected" : isPartner ? "partner" : "open";
  }
}

function remove(leaving) {
  for (const card of leaving) {
    // A player who remembers the card beneath may tap it before the server has shown it.
    if (card.dataset.slot === "waste") hideFace(card, "awaited");
    else card.replaceWith(document.createElement("i"));
  }
  for (const card of cards()) {
    const covered = card.dataset.state === "covered" && coversOf(card).some((c) => c.dataset.card);
    if (!covered) card.dataset.state = "open";
  }
}

function previewDraw() {
  const stock = atSlot("stock");
  if (stock.classList.contains("spent")) return false;
  select(null);
  const count = stock.querySelector("b");
  const waste = atSlot("waste");
  if (Number(count.textContent) > 0) {
    count.textContent -= 1;
    hideFace(waste ?? board.querySelector(".waste").appendChild(wasteButton(stock)));
  } else if (waste) {
    hideFace(waste);
  }
  return true;
}

function wasteButton(stock) {
  const button = stock.cloneNode();
  button.value = button.dataset.slot = "waste";
  return button;
}

function hideFace(card, className = "card back") {
  card.className = className;
  card.replaceChildren();
  card.setAttribute("aria-label", "Waste");
  delete card.dataset.card;
  delete card.dataset.state;
}
