// One delegated listener for each event type. They pass plain text to Python, so that it never
// holds an element.
const CLOSE = '{"close":true}';

function fieldValues(fields) {
  const values = {};
  for (const field of fields) {
    if (!field.name || field.disabled || field.matches("button")) continue;
    if (field.type === "checkbox" && field.hasAttribute("value")) {
      values[field.name] ??= [];
      if (field.checked) values[field.name].push(field.value);
    } else if (field.type === "checkbox") values[field.name] = field.checked;
    else if (field.type !== "radio" || field.checked) values[field.name] = field.value;
  }
  return JSON.stringify(values);
}

window.eastmark.listen = (use, type, open) => {
  const on = (name, listener) => document.addEventListener(name, listener, name === "cancel");
  const closeSearch = () => document.getElementById("search")?.value && type("search", "");

  // A text field acts when it is left, but on a tablet neither a tap nor a reload leaves it.
  let typing = null;
  let committed = null;
  window.eastmark.commitTyping = () => {
    const field = typing;
    typing = null;
    if (!field?.isConnected) return;
    committed = field;
    use(field.dataset.on, fieldValues([field]));
  };

  on("click", ({ target }) => {
    if ("selects" in target.dataset) return target.select();
    const link = target.closest('a[href^="#/"]');
    // A link to the page already shown fires no hashchange, yet should close what covers it.
    if (link?.getAttribute("href") === location.hash) return open(location.hash);
    if (target.matches("dialog#dialog:not(:has(form))")) return use(CLOSE, "{}");
    const control = target.closest("[data-on]:not(form, input, select, textarea, [type=submit])");
    const order = control?.dataset.on;
    if (order || link) window.eastmark.commitTyping();
    if (order) use(order, "{}");
    else if (!link && !target.closest("#search-results, .search, dialog")) closeSearch();
  });

  on("submit", (event) => {
    event.preventDefault();
    const form = event.target;
    const control = event.submitter?.dataset.on ?? form.dataset.on;
    const fields = fieldValues(form.elements);
    window.eastmark.commitTyping();
    const accepted = control && use(control, fields);
    const asking = document.getElementById("prompt").open && !form.closest("#prompt");
    if (accepted && !asking && !("keepsText" in form.dataset)) form.reset();
  });

  on("change", ({ target }) => {
    if (target === typing) typing = null;
    else if (target === committed) return;
    if (!target.dataset.on || use(target.dataset.on, fieldValues([target]))) return;
    if (target.type === "checkbox") target.checked = target.defaultChecked;
  });

  on("input", ({ target }) => {
    if (target === committed) committed = null;
    if (target.dataset.on && target.matches("textarea, input[type=text]")) typing = target;
    const key = target.dataset.bind;
    if (key) type(key, target.type === "checkbox" ? target.checked : target.value);
  });

  on("cancel", (event) => {
    if (!event.target.matches("dialog")) return;
    event.preventDefault();
    window.eastmark.commitTyping();
    use(CLOSE, "{}");
  });

  on("keydown", ({ key }) => {
    if (key === "Escape" && !document.querySelector("dialog[open]")) use(CLOSE, "{}");
  });

  // The results would hide whatever the keyboard went on to.
  on("keyup", ({ key, target }) => {
    if (key === "Tab" && !target.closest("#bar, #search-results")) closeSearch();
  });

  addEventListener("hashchange", () => {
    window.eastmark.commitTyping();
    open(location.hash);
  });
};
