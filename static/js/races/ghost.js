// Shows the cards that a friend had left at this moment of their game. It follows the game's clock.

import { reading } from "../solitaire/clock.js";

const steps = JSON.parse(document.getElementById("ghost-steps").textContent);
const count = document.querySelector("#ghost [data-racer]");
const meter = document.querySelector("#ghost meter");

setInterval(() => {
  const [, left] = steps.findLast(([at]) => at <= reading());
  if (meter.value !== left) count.textContent = meter.value = left;
}, 200);
