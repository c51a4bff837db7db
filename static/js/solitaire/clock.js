// Keeps the shown time moving between answers, and pauses the game when the player is away.
// The time that counts is the server's.

import { minutesAndSeconds } from "../time.js";
import { isBusy } from "./queue.js";
import { board, form, isPlaying, stat } from "./elements.js";

const MAX_IDLE_MS = 5 * 60 * 1000;
let syncedAt;

// A paused game may be running again by now, if a tap is on its way.
const mayBeRunning = () => isPlaying() || isBusy();

export function syncClock() {
  syncedAt = performance.now();
}

export function startClock(tap) {
  const leave = () => {
    if (!mayBeRunning() || "covered" in board.dataset) return;
    board.dataset.covered = "";
    tap("leave");
  };
  syncClock();
  setInterval(() => {
    if (!isPlaying() || "covered" in board.dataset) return;
    const idle = Math.min(performance.now() - syncedAt, MAX_IDLE_MS);
    const time = minutesAndSeconds(Number(board.dataset.ms) + idle);
    if (stat("time").textContent !== time) stat("time").textContent = time;
    if (idle === MAX_IDLE_MS) leave();
  }, 200);
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden || !mayBeRunning()) return;
    // A closing page cannot wait for its queue, and only a beacon outlives it.
    const beacon = new URLSearchParams(new FormData(form));
    beacon.set("tap", "leave");
    fetch(form.action, { method: "POST", body: beacon, keepalive: true, redirect: "manual" }).catch(() => {});
    leave();
  });
  if (document.hidden) leave();
}
