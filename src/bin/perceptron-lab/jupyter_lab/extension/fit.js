// Scales a slide to the window, and shrinks one that holds too much.

/** The size at which slides.css lays a slide out. */
const [WIDTH, HEIGHT] = [1280, 720];
/** Smaller text could not be read across a room, so beyond this a slide scrolls. */
const SMALLEST = 0.75;

export class Fit {
  #style;
  #slide;
  #shrink = 1;
  #isBusy = false;
  /** A frame later, because the change resizes what is observed. */
  #observer = new ResizeObserver(() => requestAnimationFrame(() => this.#update()));

  /**
   * @param {import("@jupyterlab/notebook").Notebook} notebook
   * @param {AbortSignal} signal Ends the fitting.
   */
  constructor(notebook, signal) {
    this.#style = notebook.node.style;
    this.#slide = notebook.outerNode;
    window.addEventListener("resize", () => this.#update(), { signal });
    signal.addEventListener("abort", () => this.#observer.disconnect());
  }

  /** @param {HTMLElement[]} cells All that the slide now holds. */
  watch(cells) {
    this.#observer.disconnect();
    cells.forEach((cell) => this.#observer.observe(cell));
    this.#shrink = 1;
    this.#update();
  }

  /** @param {boolean} isBusy A running cell has lost its output only for a moment, so the slide does not grow back. */
  setBusy(isBusy) {
    this.#isBusy = isBusy;
    this.#update();
  }

  #update() {
    this.#style.setProperty("--slide-scale", Math.min(innerWidth / WIDTH, innerHeight / HEIGHT));
    this.#style.setProperty("--slide-shrink", 1);
    const needed = Math.max(SMALLEST, this.#slide.clientHeight / this.#slide.scrollHeight || 1);
    this.#shrink = this.#isBusy ? Math.min(this.#shrink, needed) : needed;
    this.#style.setProperty("--slide-shrink", this.#shrink);
  }
}
