// The warning that a document is not saved. It is not one of JupyterLab's notifications, because
// their code is fetched at first use, and the server may be gone by then.

/** @typedef {"unreachable" | "changed" | "refused"} Obstacle */

const warnings = Object.assign(document.createElement("div"), { className: "lab-unsaved" });
document.body.append(warnings);

/**
 * Takes no focus, and stays until it is removed.
 * @param {import("@jupyterlab/docregistry").DocumentRegistry.Context} context
 * @param {Obstacle} obstacle
 * @param {import("./jupyterlab.js").Say} say
 * @returns {HTMLElement}
 */
export function warnUnsaved(context, obstacle, say) {
  const { reason, remedy } = {
    unreachable: {
      reason: say(
        "The server does not answer. Keep this tab open, and start the course again or log in again.",
        "서버가 응답하지 않습니다. 이 탭을 열어 둔 채 강의 프로그램을 다시 실행하거나 다시 로그인하세요.",
      ),
    },
    changed: {
      reason: say("The file was changed elsewhere, as in another tab.", "다른 탭 등에서 파일이 바뀌었습니다."),
      remedy: say("Choose a version", "남길 내용 고르기"),
    },
    refused: {
      reason: say("The server could not write the file.", "서버가 파일에 기록하지 못했습니다."),
      remedy: say("Try again", "다시 시도"),
    },
  }[obstacle];
  const { name } = context.contentsModel;
  const warning = Object.assign(document.createElement("p"), { role: "alert" });
  warning.append(say(`${name} is not saved. `, `${name} 파일이 저장되지 않았습니다. `), reason);
  if (remedy) {
    // JupyterLab asks which version to keep, and explains a save that fails.
    const onclick = () => context.save().catch(() => {});
    warning.append(Object.assign(document.createElement("button"), { textContent: remedy, onclick }));
  }
  return warnings.appendChild(warning);
}
