import "../popovers.js";
import { allowSound } from "../sound.js";
import "../live/wake-lock.js";
import "../live/countdown.js";
import "./finale.js";
import "./fit.js";
import "./lesson.js";
import "./old-news.js";
import "./reveal.js";
import { room } from "../live/room.js";
import { play } from "./sounds.js";

const mute = document.getElementById("mute");
const cues = () => room.dataset.cues.split(" ").filter(Boolean);
const seenCues = new Set(cues());
const muted = () => mute.getAttribute("aria-checked") === "true";

// Browsers hold sound back until the page has been clicked.
const hint = document.getElementById("sound-hint");
hint.hidden = muted() || navigator.userActivation?.hasBeenActive !== false;
addEventListener("click", () => {
  hint.hidden = true;
  allowSound();
});

room.addEventListener("party:updated", ({ detail }) => {
  const cue = cues().findLast((name) => !seenCues.has(name));
  for (const name of cues()) seenCues.add(name);
  if (cue && !detail.catchingUp && !muted()) play(cue.split("-")[0], Number(room.dataset.heat));
});
room.addEventListener("party:scene", ({ detail }) => muted() || play(detail));
