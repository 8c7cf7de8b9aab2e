// Runs axe-core, and spares it the work that cannot change its verdict.
window.access = (() => {
  // Axe walks the whole document several times, whatever it is asked to check.
  let unwalked = new Set();
  const walk = document.createTreeWalker.bind(document);
  const prune = (node) => NodeFilter[unwalked.has(node) ? "FILTER_REJECT" : "FILTER_ACCEPT"];

  async function without(parts, work) {
    unwalked = new Set(parts);
    const parents = new Set(parts.map((part) => part.parentNode));
    for (const parent of parents) {
      const value = [...parent.childNodes].filter((child) => !unwalked.has(child));
      Object.defineProperty(parent, "childNodes", { value, configurable: true });
    }
    document.createTreeWalker = (root, kinds) => walk(root, kinds, prune);
    try {
      return await work();
    } finally {
      delete document.createTreeWalker;
      for (const parent of parents) delete parent.childNodes;
    }
  }

  // Thousands of trees and roofs, with nothing to read or to tap.
  const MEANINGFUL = "a, text, title, [role], [tabindex], [aria-label]";
  const artwork = () =>
    [...document.querySelectorAll("map-view")]
      .flatMap((map) => [...map.shadowRoot.querySelectorAll("svg > *")])
      .filter((part) => !part.matches(MEANINGFUL) && !part.querySelector(MEANINGFUL));

  // Text that is set alike, on the same grounds, has the same contrast, so three samples of each
  // such setting are measured.
  function sampleContrast() {
    const rule = axe._audit.rules.find(({ id }) => id === "color-contrast");
    const [matches, samples, settings] = [rule.matches, new Map(), new WeakMap()];
    const setting = (node) => {
      if (!node) return "";
      if (!settings.has(node)) {
        const style = getComputedStyle(node.actualNode);
        const { color, backgroundColor, opacity, fontSize, fontWeight } = style;
        const own = [node.attr("class"), color, backgroundColor, opacity, fontSize, fontWeight];
        settings.set(node, `${setting(node.parent)} ${node.props.nodeName},${own}`);
      }
      return settings.get(node);
    };
    rule.matches = (element, node, ...rest) => {
      const taken = samples.get(setting(node)) ?? 0;
      if (taken >= 3 || !matches(element, node, ...rest)) return false;
      return Boolean(samples.set(setting(node), taken + 1));
    };
  }

  // The rail and the bar are checked once for each way that they look.
  const seen = new Set();
  function isChecked(part, runOnly) {
    const state = [part.outerHTML, innerWidth, getComputedStyle(part).color, runOnly].join();
    return seen.has(state) || !seen.add(state);
  }

  async function violations(runOnly) {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    const inert = top ? [...top.parentNode.children].filter((part) => part !== top) : [];
    const checked = (top ? [] : [...document.querySelectorAll("#nav, #bar")])
      .filter((part) => isChecked(part, runOnly))
      .flatMap((part) => [...part.children]);
    const options = { preload: false, resultTypes: ["violations"], selectors: false };
    const { violations } = await without(
      [document.getElementById("sprite"), ...artwork(), ...inert, ...checked],
      () => axe.run(top ?? document, { ...options, elementRef: true, ...(runOnly && { runOnly }) }),
    );
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.element.outerHTML.slice(0, 120)}: ${node.failureSummary}`),
    );
  }

  axe.configure({ noHtml: true });
  sampleContrast();
  return { violations };
})();
