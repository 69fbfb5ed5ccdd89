// The program's stored files, in IndexedDB, each under its own key so that two tabs keep each
// other's records. The program reads without waiting, so they are mirrored in memory. The mirror
// holds only what has been committed, by this tab or by another.

/** The most that background work holds up a frame, in milliseconds. */
const SLICE_MS = 3;

/** @type {Map<string, {bytes: Uint8Array, revision: number}>} */
const files = new Map();
/** Each tab names here the files that it has changed. */
const changes = new BroadcastChannel("norimono");
/** @type {IDBDatabase | undefined} */
let database;
let revisions = 0;
let hasAskedToPersist = false;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const settled = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * @param {string} name
 * @param {Uint8Array | undefined} bytes The file, if it exists.
 */
function mirror(name, bytes) {
  if (bytes) files.set(name, { bytes, revision: ++revisions });
  else files.delete(name);
}

/** Opens the database, and mirrors all of it. */
async function connect() {
  const opening = indexedDB.open("norimono", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  const found = await settled(opening);
  const store = found.transaction("files").objectStore("files");
  const [names, contents] = await Promise.all([settled(store.getAllKeys()), settled(store.getAll())]);
  files.clear();
  names.forEach((name, index) => mirror(String(name), contents[index]));
  found.onclose = () => (database = undefined);
  // Only now may anything be written: what could not be read must not be replaced.
  database?.close();
  database = found;
}

/** Reads the stored files. Where that fails, each write tries again and says why it can't. */
export const restoreFiles = () => connect().catch(() => {});

changes.onmessage = async ({ data: name }) => {
  if (database) mirror(name, await settled(database.transaction("files").objectStore("files").get(name)));
};

// A page in the back/forward cache hears of no changes.
addEventListener("pageshow", (event) => event.persisted && restoreFiles());

/**
 * Stores a file or deletes it, and settles once that is committed or has failed.
 * @param {string} name
 * @param {Uint8Array | undefined} bytes
 */
async function change(name, bytes) {
  if (!database) {
    // This change was made without sight of what is stored, so it waits for its next try.
    await connect();
    throw new Error("the browser's storage was closed");
  }
  const transaction = database.transaction("files", "readwrite");
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(new Error(transaction.error?.message || "there is no room"));
  });
  if (bytes) transaction.objectStore("files").put(bytes, name);
  else transaction.objectStore("files").delete(name);
  // A page that is going away gets no later turn in which it would commit by itself.
  transaction.commit();
  await committed;
  mirror(name, bytes);
  changes.postMessage(name);
}

export const names = () => [...files.keys()];

/** @param {string} name */
export const size = (name) => files.get(name)?.bytes.length;

/** @param {string} name */
export const revision = (name) => files.get(name)?.revision ?? 0;

/**
 * @param {string} name
 * @param {number} limit The most bytes to give.
 */
export const read = (name, limit) => files.get(name)?.bytes.subarray(0, limit);

/**
 * @param {string} name
 * @param {Uint8Array} view A part of the program's memory, which will change and is not stored itself.
 */
export async function write(name, view) {
  await change(name, view.slice());
  // Some browsers ask the player, so it waits until there is a run or a level to keep.
  if (name.includes("/") && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
}

/** @param {string} name */
export const remove = (name) => change(name, undefined);

const IS_WEBKIT = /AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
const IS_INSTALLED = matchMedia("(display-mode: standalone)").matches;

/** Safari, and every browser on iOS, clears a site after seven days without a visit. */
export const forgetsIdleSites = () => IS_WEBKIT && !IS_INSTALLED;

let sliceBegan = 0;
let isLeaving = false;
/** Lets the work that is waiting go on. */
let resume = () => {};

/** @returns {Promise<void> | undefined} */
function pause() {
  if (isLeaving || document.hidden || performance.now() - sliceBegan < SLICE_MS) return undefined;
  return new Promise((resolve) => {
    const timer = setTimeout(() => resume());
    resume = () => {
      clearTimeout(timer);
      sliceBegan = performance.now();
      resolve();
    };
  });
}

/** Lets a frame be drawn if one may be due, unless the page is going away. */
export const yieldToFrames = async () => pause();

// These are added before the program's own, so they are heard first.
addEventListener("pagehide", () => {
  isLeaving = true;
  resume();
});
addEventListener("pageshow", () => (isLeaving = false));
document.addEventListener("visibilitychange", () => resume());
