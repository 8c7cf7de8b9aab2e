// <map-view>: a drawn map that pans and zooms. The drawing and its zoom live in the shadow tree,
// which redrawing the panel leaves alone; the element's children are laid over the sheet.
import Panzoom from "../../vendor/panzoom.js";

const WIDTH = 1200;
const HEIGHT = 820;
const LEGIBLE_SCALE = 0.55;
const CLOSE_SCALE = 0.85;
const LARGEST_SCALE = 3.5;
const LONGEST_TAP_PX = 8;
const ZOOM_STEP = 1.5;
const KEY_STEP_PX = 80;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ZOOM_KEYS = { "+": "in", "=": "in", "-": "out", 0: "whole" };

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const pointOf = (text) => text.split(" ").map(Number);
const fetched = {};
const file = (name) =>
  (fetched[name] ??= fetch(new URL(`../../maps/${name}`, import.meta.url))
    .then((response) => {
      if (!response.ok) throw new Error(`${name} could not be fetched (${response.status})`);
      return response.text();
    })
    .catch((error) => {
      delete fetched[name];
      throw error;
    }));

class MapView extends HTMLElement {
  static observedAttributes = ["sheet", "place", "focus", "middle", "read-only"].map(
    (name) => `data-${name}`,
  );
  #window;
  #sheet;
  #art;
  #panzoom;
  #resizing = new ResizeObserver(() => this.#resized());
  #size = [0, 0];
  #shown = {};
  #dragged = false;
  #filledScale;

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    root.innerHTML =
      '<div class="window" hidden><div class="sheet"><div></div><slot></slot></div></div>';
    this.#window = root.firstChild;
    this.#sheet = this.#window.firstChild;
    this.#art = this.#sheet.firstChild;

    let pressed;
    this.#window.addEventListener("pointerdown", (event) => {
      pressed = event;
      this.#dragged = !event.isPrimary;
    });
    this.#window.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
      if (!buttons || !pressed) return;
      const moved = Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY);
      this.#dragged ||= moved > LONGEST_TAP_PX;
      // As a layer it moves smoothly, but it is only sharp once it is drawn again at rest.
      this.#sheet.classList.toggle("moving", this.#dragged);
    });
    this.#sheet.addEventListener("panzoomend", () => this.#sheet.classList.remove("moving"));
    this.#window.addEventListener("dragstart", (event) => event.preventDefault());
    this.#window.addEventListener("wheel", (event) => this.#panzoom.zoomWithWheel(event));
    this.#window.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    this.#window.addEventListener("focusin", ({ target }) => this.#follow(target));
    this.addEventListener("keydown", (event) => this.#keyed(event));
  }

  connectedCallback() {
    this.#panzoom = Panzoom(this.#sheet, {
      canvas: true,
      cursor: "inherit",
      maxScale: LARGEST_SCALE,
      pinchAndPan: true,
      step: 0.4,
      handleStartEvent() {},
      setTransform: () => this.#paint(),
    });
    // Panzoom pans to its start in a timeout of its own, which must come first.
    setTimeout(() => this.#update());
  }

  disconnectedCallback() {
    this.#panzoom.destroy();
    this.#resizing.disconnect();
    this.#shown = {};
  }

  attributeChangedCallback() {
    if (this.#shown.sheet) this.#update();
  }

  // The chosen place, while it is in sight, is what the Narrator is zooming in on.
  zoom(how) {
    const { scale, x, y } = this.#view;
    const focus = this.dataset.focus && pointOf(this.dataset.focus);
    const near = (middle, axis) => Math.abs(focus[axis] - middle) * scale < this.#size[axis] / 2;
    const point = focus && [x, y].every(near) ? focus : [x, y];
    this.#look(...point, { in: scale * ZOOM_STEP, out: scale / ZOOM_STEP, whole: 0 }[how]);
  }

  async #update() {
    const { sheet } = this.dataset;
    const [css, drawing] = await Promise.all([file("art.css"), file(`${sheet}.svg`)]);
    if (!this.isConnected || sheet !== this.dataset.sheet) return;
    if (this.#window.hidden) {
      const styles = new CSSStyleSheet();
      styles.replaceSync(css);
      this.shadowRoot.adoptedStyleSheets = [styles];
      this.#window.hidden = false;
    }
    const before = this.#shown;
    const { place, focus } = this.dataset;
    const fresh = sheet !== before.sheet;
    this.#shown = { sheet, focus };
    if (fresh) this.#art.innerHTML = drawing;
    this.#art.inert = "readOnly" in this.dataset;
    for (const part of this.#art.querySelectorAll("[data-place]"))
      part.ariaCurrent = part.dataset.place === place ? "location" : null;

    this.#resized();
    this.#resizing.observe(this);
    if (focus && (fresh || focus !== before.focus)) {
      this.#look(...pointOf(focus), Math.max(fresh ? 0 : this.#view.scale, CLOSE_SCALE));
    } else if (fresh || this.#art.inert || (!focus && before.focus)) this.#fill();
  }

  // The scale, and the point of the sheet in the middle of the window.
  get #view() {
    const scale = this.#panzoom.getScale();
    const { x, y } = this.#panzoom.getPan();
    const [width, height] = this.#size;
    return {
      scale,
      x: WIDTH / 2 - x + (width - WIDTH) / 2 / scale,
      y: HEIGHT / 2 - y + (height - HEIGHT) / 2 / scale,
    };
  }

  // Never past the sheet's edge; a sheet smaller than the window is centred.
  #look(x, y, wantedScale) {
    const scale = clamp(wantedScale, this.#panzoom.getOptions().minScale, LARGEST_SCALE);
    const pan = (middle, length, seen) => {
      const slack = Math.max(0, (length - seen / scale) / 2);
      return clamp(length / 2 - middle, -slack, slack) + (seen - length) / 2 / scale;
    };
    const to = { x: pan(x, WIDTH, this.#size[0]), y: pan(y, HEIGHT, this.#size[1]) };
    const from = this.#panzoom.getPan();
    if (scale !== this.#panzoom.getScale()) this.#panzoom.zoom(scale);
    if (Math.hypot(to.x - from.x, to.y - from.y) > 0.01) this.#panzoom.pan(to.x, to.y);
    const now = this.#panzoom.getPan();
    this.#sheet.style.transform = `scale(${scale}) translate(${now.x}px, ${now.y}px)`;
    this.#sheet.lastChild.style.setProperty("--map-scale", scale);
  }

  #paint() {
    const { x, y, scale } = this.#view;
    this.#look(x, y, scale);
  }

  // The whole sheet, unless the window is too small to read it in.
  #fill() {
    const whole = this.#panzoom.getOptions().minScale;
    const covering = Math.max(this.#size[0] / WIDTH, this.#size[1] / HEIGHT, LEGIBLE_SCALE);
    this.#filledScale = whole > LEGIBLE_SCALE ? whole : covering;
    this.#look(...pointOf(this.dataset.middle), this.#filledScale);
  }

  #resized() {
    const { x, y, scale } = this.#view;
    this.#size = [this.clientWidth || WIDTH, this.clientHeight || HEIGHT];
    this.#panzoom.setOptions({ minScale: Math.min(this.#size[0] / WIDTH, this.#size[1] / HEIGHT) });
    if (scale === this.#filledScale && !this.dataset.focus) this.#fill();
    else this.#look(x, y, scale);
  }

  #pointAt(clientX, clientY) {
    const { left, top, width } = this.#sheet.getBoundingClientRect();
    return [((clientX - left) * WIDTH) / width, ((clientY - top) * WIDTH) / width];
  }

  #follow(link) {
    if (!link.matches(":focus-visible")) return;
    const { x, y, width, height } = link.getBoundingClientRect();
    this.#look(...this.#pointAt(x + width / 2, y + height / 2), this.#view.scale);
  }

  // While the panel shows this form, it is waiting to be told a point of the sheet.
  get #pointForm() {
    return document.getElementById("map-point");
  }

  #choose(x, y) {
    const form = this.#pointForm;
    this.focus();
    form.elements.x.value = Math.round(clamp(x, 0, WIDTH));
    form.elements.y.value = Math.round(clamp(y, 0, HEIGHT));
    form.requestSubmit();
  }

  #clicked(event) {
    const dragged = this.#dragged && event.detail > 0;
    if (!dragged && !this.#pointForm) return;
    event.preventDefault();
    event.stopPropagation();
    if (!dragged) this.#choose(...this.#pointAt(event.clientX, event.clientY));
  }

  #keyed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { x, y, scale } = this.#view;
    if (event.key in ARROWS) {
      const [east, south] = ARROWS[event.key].map((way) => (way * KEY_STEP_PX) / scale);
      this.#look(x + east, y + south, scale);
    } else if (event.key in ZOOM_KEYS) this.zoom(ZOOM_KEYS[event.key]);
    else if (event.key === "Enter" && this.#pointForm) this.#choose(x, y);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
}

customElements.define("map-view", MapView);

document.addEventListener("click", ({ target }) => {
  const how = target.closest("[data-zoom]")?.dataset.zoom;
  if (how) document.querySelector("map-view").zoom(how);
});
