// What axe-core does not check. Each function lists the faults of the page as it stands.
window.inspect = (() => {
  const TAP = 44;
  const CONTROLS = "a[href], button, summary, input:not([type=hidden]), select, textarea";
  const SCROLL_SIDEWAYS = ".table-box, .dock-row, input, textarea, select";

  const top = () =>
    [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.getElementById("app");
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...top().querySelectorAll(selector)].filter(shown);
  const kind = (element) => [element.localName, ...element.classList].join(".");
  const name = (element) => `${kind(element.parentElement)} > ${kind(element)}`;
  const unique = (faults) => [...new Set(faults)];

  // A field is tapped by its label too, and a link may be stretched over its card.
  function target(control) {
    const stretched = getComputedStyle(control, "::after").position === "absolute";
    return stretched ? control.offsetParent : (control.closest("label") ?? control);
  }

  const inSentence = (control) =>
    getComputedStyle(control).display === "inline" &&
    [...control.parentElement.childNodes].some((node) => node.nodeValue?.match(/\w/));

  const smallTargets = () =>
    all(CONTROLS)
      .filter((control) => {
        const { width, height } = target(control).getBoundingClientRect();
        return Math.min(width, height) < TAP - 0.5 && !inSentence(control);
      })
      .map((control) => `small target: ${name(control)}`);

  const forListeners = (box) =>
    box !== null &&
    (getComputedStyle(box).clipPath === "inset(50%)" || forListeners(box.parentElement));

  const wraps = (range) =>
    new Set([...range.getClientRects()].map((line) => Math.round(line.top))).size > 1;

  // A word that stands alone, or any word of a button's label.
  function brokenWord(text) {
    const words = text.parentElement.closest(".button")
      ? /(?<!\S)\p{L}?\p{Ll}{2,14}(?!\S)/gu
      : /(?<=^\s*)\p{L}?\p{Ll}{2,14}(?=\s*$)/gu;
    return [...text.data.matchAll(words)].find((word) => {
      const range = document.createRange();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      return wraps(range);
    })?.[0];
  }

  // The boxes that text in this one must stay within, the nearest first.
  function framesOf(box, known) {
    if (box === document.body) return [];
    if (!known.has(box)) {
      const style = getComputedStyle(box);
      const cutOnPurpose = style.textOverflow === "ellipsis";
      const hangsSpaces = style.whiteSpace === "pre-wrap";
      const isLast = cutOnPurpose || hangsSpaces || box.matches(`${SCROLL_SIDEWAYS}, svg *`);
      const isFrame = !["inline", "contents"].includes(style.display);
      const own = isFrame ? [[box, box.getBoundingClientRect()]] : [];
      known.set(box, isLast ? [] : [...own, ...framesOf(box.parentElement, known)]);
    }
    return known.get(box);
  }

  function spill(text, range, frames) {
    range.selectNode(text);
    const { left, right, width } = range.getBoundingClientRect();
    const broken = wraps(range) && brokenWord(text);
    if (broken) return [`“${broken}” is broken in ${name(text.parentElement)}`];
    return frames
      .filter(([, edges]) => width && (right > edges.right + 1 || left < edges.left - 1))
      .slice(0, 1)
      .map(([box]) => `text of ${kind(text.parentElement)} spills from ${name(box)}`);
  }

  function overflow() {
    const scrolling = [document.body, top(), ...all("*")].filter(
      (box) =>
        box.scrollWidth > box.clientWidth + 1 &&
        !box.matches(SCROLL_SIDEWAYS) &&
        (box === document.body || /auto|scroll/.test(getComputedStyle(box).overflowX)),
    );
    const faults = scrolling.map((box) => `scrolls sideways: ${name(box)}`);
    for (const button of all("button"))
      if (button.scrollHeight > button.offsetHeight + 2)
        faults.push(`too short for its text: ${name(button)}`);
    const texts = document.createTreeWalker(top(), NodeFilter.SHOW_TEXT);
    const [range, known] = [document.createRange(), new Map()];
    while (texts.nextNode()) {
      const [text, box] = [texts.currentNode, texts.currentNode.parentElement];
      if (text.data.trim() && shown(box))
        faults.push(...spill(text, range, framesOf(box, known)).filter(() => !forListeners(box)));
    }
    return faults;
  }

  function hasRing(control) {
    control.focus({ focusVisible: true, preventScroll: true });
    return [control, control.nextElementSibling, control.closest("label, .filter")].some((part) => {
      const style = part && getComputedStyle(part);
      return style && style.outlineStyle !== "none" && style.opacity !== "0";
    });
  }

  function keyboard() {
    const before = document.activeElement;
    const oneOfEach = new Map(
      all(CONTROLS)
        .filter((c) => !c.disabled)
        .map((c) => [name(c), c]),
    );
    const faults = [
      ...(top().matches("dialog") && !top().contains(before)
        ? ["focus is outside the dialog"]
        : []),
      ...all("[data-on]:not(form)")
        .filter((control) => control.tabIndex < 0)
        // A shortcut for the finger needs no place of its own if a button does the same.
        .filter((control) => !all("button").some((b) => b.dataset.on === control.dataset.on))
        .map((control) => `out of the keyboard's reach: ${name(control)}`),
      ...[...oneOfEach].filter(([, c]) => !hasRing(c)).map(([name]) => `no focus ring: ${name}`),
    ];
    before.focus({ preventScroll: true });
    return faults;
  }

  // What is chosen must differ from its neighbours by weight, a mark or a fill, not only by hue.
  function colourAlone() {
    const shape = (element) => {
      const { fontWeight, boxShadow, borderWidth, textDecorationLine } = getComputedStyle(element);
      return [fontWeight, boxShadow === "none", borderWidth, textDecorationLine].join();
    };
    const looks = (element) =>
      [shape(element), shape(element.parentElement), !element.querySelector(".icon")].join();
    return all("[aria-pressed=true], [aria-current]:not(svg *)")
      .filter((chosen) => {
        const attribute = chosen.hasAttribute("aria-current") ? "aria-current" : "aria-pressed";
        const [value, asChosen] = [chosen.getAttribute(attribute), looks(chosen)];
        const others = all(kind(chosen)).filter(
          (other) => name(other) === name(chosen) && other.getAttribute(attribute) !== value,
        );
        return others.length && others.every((other) => looks(other) === asChosen);
      })
      .map((chosen) => `chosen by colour alone: ${name(chosen)}`);
  }

  const motion = () =>
    all("*")
      .filter((element) => {
        const style = getComputedStyle(element);
        const animated =
          style.animationName !== "none" && !style.animationTimingFunction.startsWith("steps(1");
        return (
          animated || parseFloat(style.transitionDuration) || style.scrollBehavior === "smooth"
        );
      })
      .map((element) => `moves: ${name(element)}`);

  return {
    layout: () => unique([...smallTargets(), ...overflow()]),
    use: () => unique([...keyboard(), ...colourAlone(), ...motion()]),
  };
})();
