// Tells the player when a request fails. htmx on its own says nothing.

export const FAILURE_EVENTS = ["htmx:responseError", "htmx:sendError", "htmx:timeout"];

const notice = document.getElementById("notice");
const SHOWN_FOR_MS = 7000;
let timer;

export function showNotice(text, { untilHidden = false } = {}) {
  clearTimeout(timer);
  if (notice.textContent !== text) notice.textContent = text;
  if (!untilHidden) timer = setTimeout(hideNotice, SHOWN_FOR_MS);
}

export function hideNotice() {
  notice.textContent = "";
}

// The server answers a failed htmx request with one plain sentence. A proxy may not.
export function serverMessage(xhr) {
  return xhr.getResponseHeader("Content-Type")?.startsWith("text/plain") ? xhr.responseText : null;
}

export function errorMessage(xhr) {
  if (!xhr.status) return "The site cannot be reached. Check your connection and try again.";
  return serverMessage(xhr) ?? `That did not work (error ${xhr.status}). Please try again.`;
}

const stop = (event) => event.stopPropagation();

// For an element whose script reports its failures itself.
export function skipFailureNotice(element) {
  for (const failure of FAILURE_EVENTS) element.addEventListener(failure, stop);
}

for (const failure of FAILURE_EVENTS) {
  document.addEventListener(failure, ({ detail }) => showNotice(errorMessage(detail.xhr)));
}
