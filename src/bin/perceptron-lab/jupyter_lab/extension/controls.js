// The row of buttons in a slide's corner.

/**
 * @param {string} path The outline, in a square of 24.
 * @returns {string} An SVG in the colour of the text round it.
 */
export function icon(path) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" width="16" aria-hidden="true">
    <path d="${path}" fill="none" stroke="currentColor" stroke-width="2" stroke-linejoin="round"/></svg>`;
}

export class Controls {
  node = document.createElement("div");
  #place = document.createElement("output");

  /**
   * @param {import("./presentation.js").Presentation} slides
   * @param {import("./jupyterlab.js").Say} say
   */
  constructor(slides, say) {
    this.node.className = "lab-slides-controls";
    this.node.append(
      button("earlier", say("Run every cell before this slide", "이 슬라이드 앞의 모든 셀 실행"), "M3 6l8 6-8 6zM13 6l8 6-8 6z", () => slides.runEarlierSlides()),
      button("run", say("Run the cell (Shift+Enter)", "셀 실행 (Shift+Enter)"), "M7 5l12 7-12 7z", () => slides.run()),
      button("stop", say("Stop the running cell (I, I)", "실행 중인 셀 중지 (I, I)"), "M6 6h12v12H6z", () => slides.stop()),
      button("back", say("Back (←)", "이전 (←)"), "M15 5l-7 7 7 7", () => slides.turn(-1)),
      this.#place,
      button("next", say("Next (Space)", "다음 (Space)"), "M9 5l7 7-7 7", () => slides.turn(1)),
      button("full", say("Full screen (F)", "전체 화면 (F)"), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5", () => slides.toggleFullScreen()),
      button("leave", say("Back to the notebook (Esc)", "노트북으로 돌아가기 (Esc)"), "M5 5l14 14M19 5L5 19", () => slides.leave()),
    );
    // The focus stays with the slide's cell.
    this.node.onmousedown = (event) => event.preventDefault();
  }

  /**
   * @param {number} slide
   * @param {number} count
   */
  showPlace(slide, count) {
    this.#place.textContent = `${slide} / ${count}`;
  }

  /** @param {boolean} isBusy */
  showBusy(isBusy) {
    this.node.classList.toggle("lab-slides-busy", isBusy);
  }
}

/**
 * @param {string} name
 * @param {string} title
 * @param {string} outline
 * @param {() => void} onclick
 * @returns {HTMLButtonElement}
 */
function button(name, title, outline, onclick) {
  return Object.assign(document.createElement("button"), { name, title, onclick, innerHTML: icon(outline) });
}
