// The server turns the lesson's slides. This puts it away on one screen; the host skips it for all.

import { room } from "../live/room.js";

room.addEventListener("click", ({ target }) => {
  if (target.closest("[data-skip-lesson]")) document.body.classList.add("lesson-skipped");
});
