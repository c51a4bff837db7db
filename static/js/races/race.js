// Takes a racer from the room to their board and back, when the server says that it is time.

import "../live/countdown.js";
import "../live/wake-lock.js";
import { room } from "../live/room.js";

const ENJOY_THE_WIN_MS = 2500;

const { page } = document.getElementById("live").dataset;
const ownGame = document.getElementById("own-game");
const boardsRace = room.dataset.number;
let moving = null;

function follow() {
  const { moveOn, number, race, stage } = room.dataset;
  // Submit opens when the race is over, and belongs to the last race once another has begun.
  const isStale = ownGame && ownGame.dataset.drawnIn !== stage;
  if (ownGame) ownGame.hidden = isStale;
  // A phone that slept through a rematch still shows the board of the race before.
  const isOldBoard = number !== boardsRace;
  if (!moveOn && !isOldBoard && !(isStale && race === "over")) return;
  moving ??= setTimeout(() => location.replace(page), moveOn === "soon" ? ENJOY_THE_WIN_MS : 0);
}

room.addEventListener("htmx:afterSwap", follow);
follow();
