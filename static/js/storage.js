// All that the site keeps in the browser besides cookies. The privacy page describes both kinds.
// A browser may block its storage or run out of it, and the games go on without.

const HANDOVER = "handover";
const KEPT_FOR_MS = 30 * 24 * 60 * 60 * 1000;

function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

// Things that the server has not confirmed yet. They outlive the tab.

export const load = (key) => attempt(() => JSON.parse(localStorage.getItem(key)));
export const discard = (key) => attempt(() => localStorage.removeItem(key));
export const discardAll = () => attempt(() => localStorage.clear());

// Returns whether it is stored.
export function keep(key, value) {
  const text = JSON.stringify({ ...value, keptUntil: Date.now() + KEPT_FOR_MS });
  return attempt(() => localStorage.setItem(key, text)) !== null;
}

for (const key of attempt(() => Object.keys(localStorage)) ?? []) {
  if (load(key)?.keptUntil < Date.now()) discard(key);
}

// What a page tells the next one in its tab, which reads it and removes it at once.

export const inherited = takeHandover();

// Call it as the page is hidden.
export function handOver(name, value) {
  attempt(() => {
    const notes = { ...JSON.parse(sessionStorage.getItem(HANDOVER)), [name]: value };
    sessionStorage.setItem(HANDOVER, JSON.stringify(notes));
  });
}

function takeHandover() {
  const notes = attempt(() => JSON.parse(sessionStorage.getItem(HANDOVER)));
  // htmx's own entry goes too: it stores the page's address even with its history off.
  attempt(() => sessionStorage.clear());
  return notes ?? {};
}

addEventListener("pageshow", ({ persisted }) => persisted && takeHandover());
