// The program's files. They are held in memory, because it reads without waiting, and each change
// is written through to IndexedDB under its own key, so that two tabs keep each other's records.

import { canvas, hideButton, tell } from "./page.js";

/** No replay is larger. */
const LIMIT_MIB = 256;

const files = new Map();
const opened = [];
let database;
/** Why there is no database, if there is none. */
let refusal;

const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export async function restoreFiles() {
  try {
    const opening = indexedDB.open("norimono", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    const found = await settled(opening);
    const store = found.transaction("files").objectStore("files");
    const [names, contents] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    names.forEach((name, index) => files.set(name, contents[index]));
    // Only now may anything be written: what could not be read must not be replaced.
    database = found;
  } catch (cause) {
    refusal = cause;
  }
}

function change(name, action) {
  if (!database) throw refusal;
  const transaction = database.transaction("files", "readwrite");
  transaction.onabort = () => tell(`Can't save ${name}: ${transaction.error?.message || "no room"}`);
  action(transaction.objectStore("files"));
  transaction.commit();
}

export const names = () => [...files.keys()];
export const size = (name) => files.get(name)?.length;
export const read = (name, limit) => files.get(name)?.subarray(0, limit);

export function write(name, view) {
  // The view is of the program's whole memory, which will change and must not be stored.
  const bytes = view.slice();
  change(name, (store) => store.put(bytes, name));
  files.set(name, bytes);
}

export function remove(name) {
  change(name, (store) => store.delete(name));
  files.delete(name);
}

export function download(name, view) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([view]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The name of a file that the player has dropped or picked, once. */
export const nextOpened = () => opened.shift();

async function open(file) {
  hideButton();
  canvas().focus();
  if (!file) return;
  try {
    if (file.size > LIMIT_MIB << 20) throw new Error(`it is over the limit of ${LIMIT_MIB} MiB`);
    // In this folder a level also appears in the menu, for as long as the page is open.
    const name = `levels/${file.name}`;
    files.set(name, new Uint8Array(await file.arrayBuffer()));
    opened.push(name);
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
