// The server ends a look. This only makes sure that the faces go on time when it cannot be reached,
// and that they are not left behind for the back button or the app switcher.

import { room } from "../live/room.js";

let timer;

function turnFaceDown() {
  for (const card of room.querySelectorAll("[data-look] [data-card]")) {
    card.className = "card back";
    card.removeAttribute("data-card");
    card.setAttribute("aria-label", "Face-down card");
    card.replaceChildren();
  }
}

function scheduleFaceDown() {
  clearTimeout(timer);
  const hand = room.querySelector("[data-look]");
  if (hand) timer = setTimeout(turnFaceDown, document.hidden ? 0 : Number(hand.dataset.look));
}

room.addEventListener("room:updated", scheduleFaceDown);
document.addEventListener("visibilitychange", () => document.hidden && turnFaceDown());
addEventListener("pagehide", turnFaceDown);
scheduleFaceDown();
