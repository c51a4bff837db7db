// Shrinks "who drinks what" a step at a time until the TV can show all of it. See tv.css.

import { room } from "../live/room.js";

const STEPS = ["fit-1", "fit-2", "fit-3", "fit-4", "fit-5"];

function fit() {
  const list = document.getElementById("drinks");
  document.body.classList.remove(...STEPS);
  for (const step of STEPS) {
    if (list && list.scrollHeight > list.clientHeight + 1) document.body.classList.add(step);
  }
}

room.addEventListener("party:updated", fit);
addEventListener("resize", fit);
fit();
