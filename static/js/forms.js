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

addEventListener("submit", ({ target }) => renewToken(target), { capture: true });

document.addEventListener("htmx:configRequest", ({ detail }) => {
  const token = renewToken(detail.elt);
  if (token) detail.formData.set("csrfmiddlewaretoken", token);
  // htmx loses the button that submitted a form if it lies outside the form, or has lost the focus.
  const button = detail.triggeringEvent?.submitter;
  if (button?.name) detail.formData.set(button.name, button.value);
});

// A page such as START would only redirect if it were opened again, so Back must skip it.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  const destination = event.detail.xhr.getResponseHeader("HX-Redirect");
  if (!destination || !document.querySelector("[data-skip-on-back]")) return;
  event.preventDefault();
  location.replace(destination);
});
