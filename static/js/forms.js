// What every form needs as it is sent.

const csrfCookie = () => /(?:^|; )csrftoken=(\w+)/.exec(document.cookie)?.[1];
const cookieAtLoad = csrfCookie();

// Signing in to the admin changes the cookie, and with it expires every page that is open.
// Until then a form keeps its own token, by which the server knows it if it is sent twice.
export function renewToken(form) {
  const [field, cookie] = [form?.elements?.csrfmiddlewaretoken, csrfCookie()];
  if (field && cookie && cookie !== cookieAtLoad) field.value = cookie;
  return field?.value;
}

// A request may queue, and a switch's value can change meanwhile, so it is noted at the tap.
export const valueAtSubmit = new WeakMap();

addEventListener(
  "submit",
  (event) => {
    renewToken(event.target);
    valueAtSubmit.set(event, event.submitter?.value);
  },
  { capture: true },
);

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = renewToken(detail.elt);
  if (token) detail.formData.set("csrfmiddlewaretoken", token);
  // htmx loses the button that submitted a form if it lies outside the form, or has lost the focus.
  const button = detail.triggeringEvent?.submitter;
  if (button?.name) detail.formData.set(button.name, valueAtSubmit.get(detail.triggeringEvent) ?? button.value);
});

// A page such as START would only redirect or refuse if it were opened again, so Back must skip it.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const destination = event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!destination || !document.querySelector("[data-skip-on-back]")) return;
  event.preventDefault();
  location.replace(destination);
});

// Back to a form's answer, or a reload of it, would offer to send the form again. Open its page instead.
if ("answersAForm" in document.body.dataset) {
  // A page whose address is a secret gives only its origin, and posts to itself.
  const { origin, pathname } = new URL(document.referrer || location.origin);
  const isKnown = origin === location.origin && pathname !== "/";
  history.replaceState(null, "", isKnown ? document.referrer : location.href);
}
