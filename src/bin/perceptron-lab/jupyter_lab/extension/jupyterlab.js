// What the extension uses of the running JupyterLab.

/** @typedef {import("@jupyterlab/application").JupyterFrontEnd} App */
/** @typedef {(english: string, korean: string) => string} Say Picks the text in JupyterLab's language. */

/**
 * @param {string} name A package of which JupyterLab shares one version.
 * @returns {Promise<any>} Its exports.
 */
async function load(name) {
  const [shared] = Object.values(window._JUPYTERLAB["perceptron-lab"].packages[name]);
  return (await shared.get())();
}

export const [
  { ICommandPalette },
  { IDocumentManager, IDocumentWidgetOpener },
  { INotebookTracker },
  { ITranslator },
  { CommandToolbarButton, LabIcon },
] = await Promise.all(
  ["apputils", "docmanager", "notebook", "translation", "ui-components"].map((name) => load(`@jupyterlab/${name}`)),
);

/**
 * @param {{languageCode: string}} translator
 * @returns {Say}
 */
export function inLanguageOf(translator) {
  return (english, korean) => (translator.languageCode.startsWith("ko") ? korean : english);
}
