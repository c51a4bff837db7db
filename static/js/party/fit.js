// Shrinks what would overflow: nobody is there to scroll a TV, and no name may be cut or broken.
// The styles multiply a size by --fit.

import { room } from "../live/room.js";

const STEP = 0.93;
const SMALLEST = 0.25;

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
const tooLong = (name) => name.scrollWidth > name.clientWidth;

// All are measured and then all are shrunk, so that each step lays the page out once.
function shrink(elements, isTooBig) {
  for (let scale = STEP; scale > SMALLEST && (elements = elements.filter(isTooBig)).length; scale *= STEP) {
    for (const element of elements) element.style.setProperty("--fit", scale);
  }
}

// For words that are put on the screen by a script, outside the room.
export function fitInParent(words) {
  shrink([words], () => tooLong(words) || words.offsetHeight > words.parentElement.clientHeight);
}

function fit() {
  const [boxes, names] = ["[data-fit]", "[data-fit-name]"].map((each) => [...room.querySelectorAll(each)]);
  for (const element of [...boxes, ...names]) element.style.removeProperty("--fit");
  // A long list gives up its small cards and its margins before its type.
  for (const box of boxes) box.classList.remove("crowded");
  for (const box of boxes.filter(overflows)) box.classList.add("crowded");
  shrink(boxes, overflows);
  shrink(names, tooLong);
}

room.addEventListener("room:updated", fit);
addEventListener("resize", fit);
fit();
