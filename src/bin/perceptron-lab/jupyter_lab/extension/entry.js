// JupyterLab loads an extension as a module federation container: an object with `init` and `get`.
{
  const here = document.currentScript.src;
  /** @type {(name: string) => string} */
  const beside = (name) => new URL(name, here).href;

  (window._JUPYTERLAB ??= {})["perceptron-lab"] = {
    /** @param {object} packages JupyterLab's own packages, which jupyterlab.js unwraps. */
    init(packages) {
      this.packages = packages;
    },

    /** @returns {Promise<() => object[]>} A function that gives the plugins. */
    async get() {
      for (const href of ["slides.css", "warning.css"].map(beside)) {
        document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href }));
      }
      const modules = await Promise.all([import(beside("saving.js")), import(beside("slides.js"))]);
      return () => modules.map((module) => module.plugin);
    },
  };
}
