// What the editor and shared levels need of the page: the address bar, and Ctrl+Z.

/** @type {(code: string) => void} */
let openCode;

/**
 * A level's code comes after the `#`, which a browser never sends to a server.
 * @param {(code: string) => void} open Hands a code to the program.
 */
export function watchForCodes(open) {
  const followLink = () => /^#NORI\d/.test(location.hash) && open(location.hash);
  openCode = open;
  followLink();
  addEventListener("hashchange", followLink);
}

/** @param {string | undefined} file Empty for a level with no file yet, and none outside the editor. */
export function showEdited(file) {
  const query = file ? `?${new URLSearchParams({ edit: file })}` : "";
  history.replaceState(null, "", location.pathname + query);
  document.body.classList.toggle("editing", file !== undefined);
}

/** @param {string} question */
export function askForCode(question) {
  // The program is in the middle of a frame, which must end before the browser waits.
  setTimeout(() => {
    const text = prompt(question)?.trim();
    if (text) openCode(/NORI\d/.test(text) ? text : `NORI1-${text}`);
  });
  return true;
}

// Keys with Ctrl are the browser's and never reach the game, so these two are sent on by their meaning.
addEventListener(
  "keydown",
  (event) => {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.at(-1)?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (letter !== "z" && letter !== "y")) return;
    event.preventDefault();
    const code = letter === "z" && !event.shiftKey ? "Undo" : "Again";
    for (const kind of ["keydown", "keyup"]) {
      document.getElementById("screen")?.dispatchEvent(new KeyboardEvent(kind, { code, key: code }));
    }
  },
  { capture: true },
);
