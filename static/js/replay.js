// Steps through a replay. The slider says which move to show, so quick taps are never lost.

const form = document.getElementById("steps");
const slider = form.querySelector("input");
const autoplay = document.getElementById("autoplay");
const MS_PER_MOVE = 800;
let timer = null;

function step(by) {
  slider.valueAsNumber += by;
  htmx.trigger(form, "step");
}

function stop() {
  clearInterval(timer);
  timer = null;
  autoplay.textContent = "Play";
}

function play() {
  if (slider.value === slider.max) step(-slider.max);
  autoplay.textContent = "Pause";
  timer = setInterval(() => (slider.value === slider.max ? stop() : step(1)), MS_PER_MOVE);
}

for (const button of form.querySelectorAll("[data-step]")) {
  button.type = "button";
  button.removeAttribute("name"); // or htmx would send the last button's value after the slider's
  button.addEventListener("click", () => {
    stop();
    step(Number(button.dataset.step));
  });
}
slider.addEventListener("input", stop);
autoplay.addEventListener("click", () => (timer ? stop() : play()));
autoplay.hidden = false;
