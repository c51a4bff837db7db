// Takes a racer from the room to their board and back, when the server says that it is time.

import "../live/countdown.js";
import "../live/wake-lock.js";
import { room } from "../live/room.js";

const ENJOY_THE_WIN_MS = 2500;

const { page } = document.getElementById("live").dataset;
const ownGame = document.getElementById("own-game");
let moving = null;

function follow() {
  const { moveOn, race, stage } = room.dataset;
  // Submit opens when the race is over, and belongs to the last race once another has begun.
  const isStale = ownGame && ownGame.dataset.drawnIn !== stage;
  if (ownGame) ownGame.hidden = isStale;
  if (!moveOn && !(isStale && race === "over")) return;
  moving ??= setTimeout(() => location.replace(page), moveOn === "soon" ? ENJOY_THE_WIN_MS : 0);
}

room.addEventListener("htmx:afterSwap", follow);
follow();
