// Keeps the queue when the page goes, and gives it to the next page of the same game.

import { discard, handOver, inherited, keep, load } from "../storage.js";
import { confirmed, inherit } from "./confirmed.js";
import { board, form } from "./elements.js";

const FORMAT = 1;
const KEY = `taps ${form.dataset.game}`;
// Another tab may hold taps under the same key, and this one must not discard them.
let isOurs = false;

// A page's leaving is nothing to the next page.
const holdsTaps = ({ batch, waiting }) => [...(batch?.taps ?? []), ...waiting].some((tap) => tap !== "leave");

// Returns false if the browser would not store it.
export function saveQueue(queue) {
  if (holdsTaps(queue)) return (isOurs = keep(KEY, { format: FORMAT, confirmed, ...queue }));
  if (isOurs) discard(KEY);
  isOurs = false;
  return true;
}

// The queue to go on with, or null if this page is up to date.
export function restoreQueue() {
  const stored = load(KEY);
  if (board.dataset.phase === "won") {
    discard(KEY);
  } else if (stored?.format === FORMAT) {
    isOurs = true;
    inherit(stored.confirmed);
    const batch = { ...stored.batch, inherited: stored.batch.taps.length };
    return { batch, waiting: stored.waiting.filter((tap) => tap !== "leave") };
  } else if (inherited[KEY]?.format === FORMAT && inherited[KEY].confirmed.version > confirmed.version) {
    // The page before went on sending taps after the server had drawn this one.
    inherit(inherited[KEY].confirmed);
    return { batch: null, waiting: [] };
  }
  return null;
}

addEventListener("pagehide", () => handOver(KEY, { format: FORMAT, confirmed }));
