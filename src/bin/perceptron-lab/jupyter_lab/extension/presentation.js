// Slides are the open notebook itself with all but a few cells hidden, so they share its file and its kernel.

import { Controls } from "./controls.js";
import { Fit } from "./fit.js";
import { obeyKey } from "./keys.js";

/** @typedef {import("@jupyterlab/cells").Cell} Cell */
/**
 * @typedef {object} Step What one key press brings: the start of a slide, or a fragment of it.
 * @property {number} slide Counted from 1.
 * @property {Cell[]} cells
 */

/**
 * @param {readonly Cell[]} cells
 * @returns {Step[]} At least one.
 */
function stepsOf(cells) {
  const steps = [{ slide: 1, cells: [] }];
  for (const cell of cells) {
    const mark = cell.model?.getMetadata("slideshow")?.slide_type;
    if (mark === "skip" || mark === "notes") continue;
    const previous = steps.at(-1);
    const startsSlide = mark === "slide" || mark === "subslide";
    if (previous.cells.length && (startsSlide || mark === "fragment")) {
      steps.push({ slide: previous.slide + Number(startsSlide), cells: [] });
    }
    steps.at(-1).cells.push(cell);
  }
  return steps;
}

/** @type {(cell: Cell) => boolean} */
const isCode = (cell) => cell.model.type === "code";

export class Presentation {
  #listening = new AbortController();
  #step = 0;
  /** @type {Cell[]} */
  #shown = [];
  /** @type {Cell | undefined} The cell that Shift+Enter runs. */
  #selected;
  #panel;
  #notebook;
  #commands;
  #controls;
  #fit;

  /**
   * @param {import("@jupyterlab/notebook").NotebookPanel} panel
   * @param {import("@lumino/commands").CommandRegistry} commands
   * @param {import("./jupyterlab.js").Say} say
   * @param {() => void} leave Returns to the notebook.
   */
  constructor(panel, commands, say, leave) {
    this.leave = leave;
    this.#panel = panel;
    this.#notebook = panel.content;
    this.#commands = commands;
    this.#controls = new Controls(this, say);
    this.#notebook.node.append(this.#controls.node);
    panel.addClass("lab-slides");
    document.body.classList.add("lab-presenting");

    const { signal } = this.#listening;
    this.#fit = new Fit(this.#notebook, signal);
    // Ahead of JupyterLab's shortcuts, and of a replay that has the focus.
    window.addEventListener("keydown", (event) => obeyKey(event, this), { signal, capture: true });
    panel.node.addEventListener("click", (event) => this.#followAnchor(event), { signal, capture: true });
    this.#follow(this.#notebook.activeCellChanged, () => this.#keepSelectionOnSlide());
    this.#follow(panel.model.cells.changed, () => this.goTo(this.#step));
    this.#follow(panel.sessionContext.statusChanged, () => this.#showKernelStatus());

    this.#showKernelStatus();
    // Run All, which usually comes before presenting, leaves the last cell selected.
    const { activeCellIndex, widgets } = this.#notebook;
    this.goTo(activeCellIndex === widgets.length - 1 ? 0 : this.#stepOfCell(activeCellIndex));
  }

  end() {
    this.#listening.abort();
    this.#controls.node.remove();
    this.#panel.removeClass("lab-slides");
    document.body.classList.remove("lab-presenting");
    if (this.#notebook.isDisposed) return;
    for (const cell of this.#notebook.widgets) delete cell.node.dataset.slide;
    this.#notebook.activeCell?.node.scrollIntoView({ block: "center" });
  }

  /** @param {number} steps Negative to go back. */
  turn(steps) {
    this.goTo(this.#step + steps);
  }

  /** @param {number} wanted A step. One beyond either end means that end. */
  goTo(wanted) {
    const steps = stepsOf(this.#notebook.widgets);
    this.#step = Math.max(0, Math.min(steps.length - 1, wanted));
    const { slide, cells } = steps[this.#step];
    /** @type {(some: Step[]) => Cell[]} */
    const onSlide = (some) => some.filter((step) => step.slide === slide).flatMap((step) => step.cells);
    this.#shown = onSlide(steps.slice(0, this.#step + 1));

    for (const cell of this.#notebook.widgets) delete cell.node.dataset.slide;
    for (const cell of onSlide(steps)) cell.node.dataset.slide = this.#shown.includes(cell) ? "shown" : "held";
    this.#fit.watch(onSlide(steps).map((cell) => cell.node));
    this.#controls.showPlace(slide, steps.at(-1).slide);
    this.#select(cells.find(isCode) ?? this.#shown.findLast(isCode) ?? cells[0]);
    this.#notebook.outerNode.scrollTop = 0;
    if (cells[0] !== this.#shown[0]) cells[0].node.scrollIntoView({ block: "nearest" });
  }

  /** Runs the selected cell, or the slide's code if prose is selected, and stays on the slide. */
  async run() {
    // Only a Markdown cell can be rendered.
    const cell = (this.#selected?.rendered && this.#shown.find(isCode)) || this.#selected;
    if (!cell) return;
    this.#select(cell);
    await this.#commands.execute("notebook:run-cell");
    // The output is drawn in the first frame, and the slide is fitted to it in the second.
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
    if (cell.node.dataset.slide === "shown") cell.outputArea?.node.scrollIntoView({ block: "nearest" });
  }

  /** Brings back what this slide's code needs, in a new kernel or after a stop. */
  runEarlierSlides() {
    const selected = this.#selected;
    this.#select(this.#shown[0]);
    this.#commands.execute("notebook:run-all-above");
    this.#select(selected);
  }

  stop() {
    this.#commands.execute("notebook:interrupt-kernel");
  }

  toggleFullScreen() {
    // The whole page, because dialogs and warnings lie outside the notebook.
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  }

  /** @param {Cell | undefined} cell */
  #select(cell) {
    this.#selected = cell;
    if (!cell) return;
    this.#notebook.mode = "command";
    this.#notebook.deselectAll();
    this.#notebook.activeCellIndex = this.#notebook.widgets.indexOf(cell);
    cell.node.focus({ preventScroll: true });
  }

  /** The cursor at an editor's edge, and Run All, would otherwise select a cell that nobody sees. */
  #keepSelectionOnSlide() {
    const { activeCell } = this.#notebook;
    if (this.#shown.includes(activeCell)) this.#selected = activeCell;
    else if (!this.#selected?.isDisposed) this.#select(this.#selected);
  }

  /**
   * @param {number} index
   * @returns {number} The step that shows this cell, or the one before a skipped cell.
   */
  #stepOfCell(index) {
    return stepsOf(this.#notebook.widgets.slice(0, index + 1)).length - 1;
  }

  /** @param {MouseEvent} event A click, perhaps on a link to a heading of this notebook. */
  #followAnchor(event) {
    const link = event.target.closest("a[href^='#']");
    if (!link) return;
    const id = CSS.escape(decodeURIComponent(link.hash.slice(1)));
    const index = this.#notebook.widgets.findIndex((cell) => cell.node.querySelector(`#${id}, [data-jupyter-id=${id}]`));
    if (index < 0) return;
    event.preventDefault();
    event.stopPropagation();
    this.goTo(this.#stepOfCell(index));
  }

  #showKernelStatus() {
    const isBusy = this.#panel.sessionContext.session?.kernel?.status === "busy";
    this.#controls.showBusy(isBusy);
    this.#fit.setBusy(isBusy);
  }

  /**
   * @param {import("@lumino/signaling").ISignal<unknown, unknown>} signal
   * @param {() => void} slot Is called until the slides end.
   */
  #follow(signal, slot) {
    signal.connect(slot);
    this.#listening.signal.addEventListener("abort", () => signal.disconnect(slot));
  }
}
