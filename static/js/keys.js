// Keys, on any layout and however long they are held.

// A held Enter would press a button again and again, and then whichever takes the focus.
addEventListener(
  "keydown",
  (event) => {
    if (event.repeat && event.key === "Enter" && !event.target.matches("textarea")) event.preventDefault();
  },
  { capture: true },
);

// A shortcut's name: "U", "7", " " or "Escape". A Latin letter is itself wherever a layout puts it.
// Any other character goes by its key's place, as on a Russian layout or AZERTY's row of digits.
export function keyName({ key = "", code }) {
  if (/^[a-z0-9]$/i.test(key)) return key.toUpperCase();
  const isNamed = /^[A-Z][A-Za-z0-9]+$/.test(key) && !["Dead", "Process", "Unidentified"].includes(key);
  return isNamed ? key : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key);
}
