// The ways into the slides and out of them.

import { icon } from "./controls.js";
import { CommandToolbarButton, ICommandPalette, INotebookTracker, ITranslator, LabIcon, inLanguageOf } from "./jupyterlab.js";
import { Presentation } from "./presentation.js";

const COMMAND = "perceptron-lab:slides";

export const plugin = {
  id: COMMAND,
  autoStart: true,
  requires: [INotebookTracker, ICommandPalette, ITranslator],
  /**
   * @param {import("./jupyterlab.js").App} app
   * @param {import("@jupyterlab/notebook").INotebookTracker} notebooks
   * @param {import("@jupyterlab/apputils").ICommandPalette} palette
   * @param {{languageCode: string}} translator
   */
  activate({ commands, shell }, notebooks, palette, translator) {
    const say = inLanguageOf(translator);
    /** @type {Presentation | null} */
    let presentation = null;

    /** @param {import("@lumino/widgets").Widget | null} widget Anything but a notebook ends the slides. */
    function present(widget) {
      presentation?.end();
      presentation = widget && notebooks.has(widget) ? new Presentation(widget, commands, say, () => present(null)) : null;
      if (!presentation && document.fullscreenElement) document.exitFullscreen();
    }

    // A link to another lesson opens that one as slides.
    shell.currentChanged.connect((_, { newValue }) => presentation && present(newValue));

    commands.addCommand(COMMAND, {
      label: say("Slides", "슬라이드"),
      caption: say("Present as slides (Alt+R)", "슬라이드로 발표 (Alt+R)"),
      icon: new LabIcon({ name: COMMAND, svgstr: icon("M3 4h18v12H3zM12 16v4M8 20h8") }),
      describedBy: { args: { type: "object", properties: {} } },
      execute: () => present(presentation ? null : shell.currentWidget),
    });
    commands.addKeyBinding({ command: COMMAND, keys: ["Alt R"], selector: "body" });
    palette.addItem({ command: COMMAND, category: "Perceptron Lab" });
    notebooks.widgetAdded.connect((_, panel) => {
      panel.toolbar.insertAfter("cellType", "slides", new CommandToolbarButton({ commands, id: COMMAND }));
    });
  },
};
