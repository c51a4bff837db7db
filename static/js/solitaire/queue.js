// Sends taps in order, one request at a time. Taps made meanwhile travel together in the next.
// A request that fails is sent again under the same name, so the server applies it once.

import { errorMessage, hideNotice, showNotice, skipFailureNotice } from "../notice.js";
import { board, form } from "./elements.js";

const MAX_TAPS = 64;
const RETRY_MS = [250, 500, 1000, 2000];
const OFFLINE = "No connection. Your taps are kept, and will be sent when it is back.";

export const queuedTaps = [];
let sending = null;
let lastRequest;
let refused = false;

export function enqueue(tap) {
  queuedTaps.push(tap);
  sending ??= drain();
}

export const isBusy = () => sending !== null;
export const whenIdle = () => sending;

async function drain() {
  while (queuedTaps.length) {
    const name = Math.random().toString(36).slice(2, 14);
    await deliver({ tap: queuedTaps.splice(0, MAX_TAPS), batch: name });
  }
  sending = null;
}

async function deliver(values) {
  let failures = 0;
  let xhr = await post(values);
  for (; !xhr.status || xhr.status >= 500; xhr = await post(values)) {
    showNotice(xhr.status ? errorMessage(xhr) : OFFLINE, { untilHidden: true });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS[failures++] ?? RETRY_MS.at(-1)));
  }
  if (failures || refused) hideNotice();
  refused = xhr.status >= 400;
  if (refused) {
    queuedTaps.length = 0;
    showNotice(errorMessage(xhr), { untilHidden: true });
  }
}

async function post(values) {
  const request = { source: form, target: board, swap: "morph", values };
  await htmx.ajax("POST", form.action, request).catch(() => {});
  return lastRequest;
}

form.addEventListener("htmx:beforeSend", ({ detail }) => (lastRequest = detail.xhr));
skipFailureNotice(form);
