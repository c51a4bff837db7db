// Steps through a replay. The slider says which move to show, so quick taps are never lost.

const form = document.getElementById("steps");
const slider = form.querySelector("input");
const autoplay = document.getElementById("autoplay");
const MS_PER_MOVE = 800;
let playing = false;
let timer = null;
let shown = slider.defaultValue; // the move that the cards are at

function step(by) {
  slider.valueAsNumber += by;
  htmx.trigger(form, "step");
}

function stop() {
  clearTimeout(timer);
  playing = false;
  autoplay.textContent = "Play";
}

function play() {
  playing = true;
  autoplay.textContent = "Pause";
  step(slider.value === slider.max ? -slider.max : 1);
}

// Playing waits for each move to show, so it never runs ahead of the cards.
function playOn() {
  clearTimeout(timer);
  if (slider.value === slider.max) stop();
  else timer = setTimeout(() => step(1), MS_PER_MOVE);
}

// The page's notice says what went wrong. A result that has gone will not come back.
function giveUp(status) {
  stop();
  slider.value = shown;
  if (status === 404) for (const control of form.elements) control.disabled = true;
}

form.addEventListener("htmx:afterRequest", ({ detail }) => {
  if (!detail.successful) return giveUp(detail.xhr.status);
  shown = detail.requestConfig.parameters.move;
  if (playing && slider.value === shown) playOn();
});

for (const button of form.querySelectorAll("[data-step]")) {
  button.type = "button";
  button.removeAttribute("name"); // or htmx would send the last button's value after the slider's
  button.addEventListener("click", () => {
    stop();
    step(Number(button.dataset.step));
  });
}
slider.addEventListener("input", stop);
autoplay.addEventListener("click", () => (playing ? stop() : play()));
autoplay.hidden = false;
