// The TV's sounds.

import { playNotes } from "../sound.js";

const TUNES = {
  join: [[660, 0, 0.12]],
  turn: [[392, 0, 0.1], [587, 0.09, 0.2]],
  give: [[523, 0, 0.08], [523, 0.11, 0.08]],
  accepted: [[440, 0, 0.1], [330, 0.1, 0.18]],
  challenge: [[196, 0, 0.2], [185, 0.22, 0.2], [147, 0.44, 0.5]],
  // These two wait for the card to turn over.
  proved: [[523, 0.8, 0.12], [659, 0.92, 0.12], [784, 1.04, 0.35]],
  caught: [[311, 0.8, 0.2], [294, 1, 0.2], [220, 1.2, 0.5]],
  finish: [[392, 0, 0.14], [523, 0.14, 0.14], [659, 0.28, 0.14], [784, 0.42, 0.5]],
};

export const play = (tune) => playNotes(TUNES[tune], 0.25);
