// Saves each edit at once. JupyterLab's own timer cannot be set this short: it waits ten times as
// long as the last save took, and it answers every mishap with a dialog, again at each tick.

import { IDocumentManager, IDocumentWidgetOpener, ITranslator, inLanguageOf } from "./jupyterlab.js";
import { warnUnsaved } from "./warning.js";

/** @typedef {import("@jupyterlab/docregistry").DocumentRegistry.Context} Context */
/** @typedef {import("./warning.js").Obstacle} Obstacle */

/** Counted from the first unsaved change, so that steady typing cannot put a save off. */
const MILLISECONDS_TO_SAVE = 700;
/** A request that hangs may take minutes to fail, so the warning does not wait for that. */
const MILLISECONDS_TO_WARN = 5000;

export const plugin = {
  id: "perceptron-lab:saving",
  autoStart: true,
  requires: [IDocumentManager, IDocumentWidgetOpener, ITranslator],
  activate(_app, documents, opener, translator) {
    /** @type {WeakSet<Context>} A document may have several views. */
    const watched = new WeakSet();
    opener.opened.connect(async (_, { context }) => {
      if (watched.has(context)) return;
      watched.add(context);
      await context.ready;
      keepSaved(context, documents, inLanguageOf(translator));
    });
  },
};

/**
 * @param {Context} context An open document.
 * @param {import("@jupyterlab/docmanager").IDocumentManager} documents
 * @param {import("./jupyterlab.js").Say} say
 */
function keepSaved(context, documents, say) {
  // A save that overlaps another, as by Ctrl+S, takes the other's write for a stranger's. So they queue.
  const inTurn = queue();
  const save = context.save.bind(context);
  context.save = () => inTurn(save);

  let timer = 0;
  /** @type {Obstacle | null} */
  let obstacle = null;
  /** @type {HTMLElement | null} */
  let warning = null;

  const isDue = () => !context.isDisposed && context.model.dirty && context.canSave && documents.autosave;

  function saveSoon() {
    timer ||= setTimeout(saveNow, MILLISECONDS_TO_SAVE);
  }

  function saveNow() {
    clearTimeout(timer);
    const overdue = setTimeout(() => isDue() && report(obstacle ?? "unreachable"), MILLISECONDS_TO_WARN);
    inTurn(async () => {
      timer = 0;
      if (!context.isDisposed && !context.model.dirty) report(null);
      // To try a refused save again would bring back JupyterLab's dialog about it.
      if (!isDue() || obstacle === "refused") return;
      report((await findObstacle()) ?? (await save().then(() => null, obstacleBehind)));
      if (isDue()) saveSoon();
    }).finally(() => clearTimeout(overdue));
  }

  /** @returns {Promise<Obstacle | null>} What a save would now open a dialog about. */
  async function findObstacle() {
    try {
      const onDisk = await documents.services.contents.get(context.path, { content: false, hash: true });
      const { hash, last_modified } = context.contentsModel;
      // JupyterLab has no hash after Overwrite.
      return (hash ? hash === onDisk.hash : last_modified === onDisk.last_modified) ? null : "changed";
    } catch (error) {
      return error.response?.status === 404 ? null : "unreachable";
    }
  }

  /** Takes up what another tab or `reset` wrote, while nothing here would be lost by it. */
  function catchUp() {
    inTurn(async () => {
      if ((await findObstacle()) === "changed" && !context.isDisposed && !context.model.dirty) await context.revert();
    });
  }

  /** @param {Obstacle | null} found */
  function report(found) {
    if (found === obstacle || (found && context.isDisposed)) return;
    obstacle = found;
    warning?.remove();
    warning = found && warnUnsaved(context, found, say);
  }

  context.model.contentChanged.connect(saveSoon);
  context.model.stateChanged.connect(saveSoon);
  context.saveState.connect((_, state) => state === "completed" && report(null));
  const listening = new AbortController();
  const { signal } = listening;
  // The timers of a hidden tab run late.
  document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : catchUp()), { signal });
  window.addEventListener("focus", catchUp, { signal });
  context.disposed.connect(() => {
    listening.abort();
    report(null);
  });
  saveSoon();
}

/**
 * @param {Error & {response?: Response}} error Why a save failed.
 * @returns {Obstacle}
 */
function obstacleBehind(error) {
  // With no response the server is gone, and with these the class server's proxy has lost it.
  return !error.response || [424, 502, 503, 504].includes(error.response.status) ? "unreachable" : "refused";
}

/** @returns {(job: () => Promise<void>) => Promise<void>} Runs each job once those before it have ended. */
function queue() {
  let last = Promise.resolve();
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}
