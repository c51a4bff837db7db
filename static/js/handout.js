// Send link and Copy link, beside a link to hand on.

function showButtons() {
  for (const button of document.querySelectorAll("[data-hand-on]")) {
    button.hidden = button.dataset.handOn === "share" && !navigator.share;
  }
}

document.addEventListener("click", async ({ target }) => {
  const button = target.closest("[data-hand-on]");
  if (!button) return;
  const handout = button.closest("[data-link]");
  const url = handout.dataset.link;
  const status = handout.querySelector("[role=status]");
  try {
    const sharing = button.dataset.handOn === "share";
    await (sharing ? navigator.share({ url }) : navigator.clipboard.writeText(url));
    status.textContent = sharing ? "" : "Copied.";
  } catch (error) {
    if (error.name === "AbortError") return;
    // Plain HTTP has no clipboard.
    getSelection().selectAllChildren(handout.querySelector(".address"));
    status.textContent = "The link is selected, for you to copy.";
  }
});

document.addEventListener("htmx:afterSettle", showButtons);
showButtons();
