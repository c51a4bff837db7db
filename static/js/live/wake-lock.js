// Keeps the screen on. Browsers offer this only over HTTPS, and drop it when the tab is hidden.

function stayAwake() {
  // A refusal, as on a low battery, needs no remedy.
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("visibilitychange", stayAwake);
// Safari grants it only after a tap.
addEventListener("click", stayAwake, { once: true });
stayAwake();
