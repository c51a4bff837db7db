// Draws the page on which the API can be tried.

// The usual layout brings a heading and a <main>, and the page has its own.
function routesOnly({ React }) {
  const RoutesOnly = ({ getComponent }) => {
    const parts = ["SvgAssets", "AuthorizeBtnContainer", "operations"];
    const children = parts.map((name) => React.createElement(getComponent(name, true)));
    return React.createElement("div", { className: "swagger-ui" }, ...children);
  };
  return { components: { RoutesOnly } };
}

SwaggerUIBundle({
  url: document.getElementById("schema").href,
  dom_id: "#routes",
  plugins: [routesOnly],
  layout: "RoutesOnly",
  tryItOutEnabled: true,
});
