// Files that pass between the player and the program: downloads, and those dropped or picked.

import { canvas, hideButton, tell } from "./page.js";

/** No replay is larger, and no export. */
const LIMIT_MIB = 256;
const EXPORT_LIMIT_MIB = 1024;

const opened = [];
/** The one that the program is opening. */
let inHand;

export function download(name, view) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([view]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The name of a file that the player has dropped or picked, once. */
export const nextOpened = () => (opened.length ? (inHand = opened.shift()).name : undefined);

export const readOpened = (name) => (inHand?.name === name ? inHand.bytes : undefined);

/**
 * A level's code goes to the program as the name of a file.
 * @param {string} code
 */
export const openCode = (code) => opened.push({ name: code });

export function pickFile() {
  const isAllowed = navigator.userActivation?.isActive ?? true;
  if (isAllowed) document.getElementById("picker").click();
  return isAllowed;
}

async function open(file) {
  hideButton();
  canvas().focus();
  if (!file) return;
  try {
    const limit = /\.(noridata|zip)$/i.test(file.name) ? EXPORT_LIMIT_MIB : LIMIT_MIB;
    if (file.size > limit << 20) throw new Error(`it is over the limit of ${limit} MiB`);
    opened.push({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) });
  } catch (cause) {
    tell(`Can't read ${file.name}: ${cause.message}`);
  }
}

export function watchForFiles() {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    open(event.dataTransfer.files[0]);
  });

  const picker = document.getElementById("picker");
  document.getElementById("open").addEventListener("click", () => picker.click());
  picker.addEventListener("cancel", () => canvas().focus());
  picker.addEventListener("change", () => {
    open(picker.files[0]);
    // Or picking the same file again, after editing it, would be no change.
    picker.value = "";
  });
}
