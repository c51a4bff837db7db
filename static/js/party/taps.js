// Sends the room's buttons. No rule is judged here.

import { hideNotice } from "../notice.js";
import { refresh } from "../live/room.js";

const forms = document.getElementById("forms");
const pending = new Set();
const buttonOf = ({ triggeringEvent }) => triggeringEvent.submitter;
// A switch's value changes with its state, so the one that was tapped is noted at once.
const valueAtSubmit = new WeakMap();

forms.addEventListener(
  "submit",
  (event) => {
    const button = event.submitter;
    if (pending.has(button.value)) {
      // A double tap is one tap.
      event.preventDefault();
      return event.stopPropagation();
    }
    valueAtSubmit.set(event, button.value);
    pending.add(button.value);
    button.setAttribute("aria-busy", "true");
    if (button.getAttribute("role") !== "switch") button.closest("[popover]")?.hidePopover();
  },
  { capture: true },
);

// htmx alone would lose the button of a tap that had to queue.
forms.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.parameters.tap = valueAtSubmit.get(detail.triggeringEvent);
});

forms.addEventListener("htmx:afterRequest", ({ detail }) => {
  pending.delete(valueAtSubmit.get(detail.requestConfig.triggeringEvent));
  buttonOf(detail.requestConfig).removeAttribute("aria-busy");
  if (!detail.successful) return refresh();
  hideNotice();
  document.getElementById("refusal")?.remove();
});

// A refused form draws this page at the form's address, and with the nickname as its default.
history.replaceState(null, "", forms.dataset.page);
const nickname = document.getElementById("nickname");
if (nickname?.defaultValue) nickname.value = nickname.defaultValue;
