// What online play needs of the browser: WebSockets, requests, the address bar and the clipboard.

/** A hidden tab takes no messages. Past this many bytes its socket is closed, to be opened again on return. */
const MOST_WAITING = 8 << 20;
/** A paste that nothing has taken within this time was not meant for a field. */
const PASTE_MS = 1000;

/** @typedef {{socket: WebSocket, unsent: Uint8Array<ArrayBuffer>[], inbox: Uint8Array[], waiting: number}} Line */

/** @type {Map<number, Line>} */
const lines = new Map();
let dials = 0;
/** @type {{text: string, at: number} | undefined} */
let pasted;

/**
 * Starts to open a socket, and gives its number.
 * @param {string} url
 */
export function dial(url) {
  const socket = new WebSocket(url);
  /** @type {Line} */
  const line = { socket, unsent: [], inbox: [], waiting: 0 };
  lines.set(++dials, line);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => line.unsent.splice(0).forEach((message) => socket.send(message));
  socket.onmessage = ({ data }) => {
    if (!(data instanceof ArrayBuffer)) return;
    line.inbox.push(new Uint8Array(data));
    line.waiting += data.byteLength;
    if (line.waiting > MOST_WAITING) socket.close();
  };
  return dials;
}

/**
 * @param {number} number
 * @param {Uint8Array} message A view of the program's memory, which it will use again.
 */
export function send(number, message) {
  const line = lines.get(number);
  if (line?.socket.readyState === WebSocket.CONNECTING) line.unsent.push(message.slice());
  if (line?.socket.readyState === WebSocket.OPEN) line.socket.send(message.slice());
}

/** @param {number} number */
export function receive(number) {
  const line = lines.get(number);
  const message = line?.inbox.shift();
  if (line && message) line.waiting -= message.length;
  return message;
}

/** @param {number} number */
export const isClosed = (number) => lines.get(number)?.socket.readyState === WebSocket.CLOSED;

/** @param {number} number */
export function hangUp(number) {
  lines.get(number)?.socket.close();
  lines.delete(number);
}

// A page that goes into the back/forward cache must not hold its seat.
addEventListener("pagehide", () => lines.forEach((line) => line.socket.close()));

/**
 * Makes a request. It follows no redirect, as it may carry a secret.
 * @param {string} method
 * @param {string} url
 * @param {string} headers Pairs of a name and a value, as JSON.
 * @param {Uint8Array<ArrayBuffer>} body
 * @param {number} patienceMs
 */
export async function ask(method, url, headers, body, patienceMs) {
  const response = await fetch(url, {
    method,
    headers: JSON.parse(headers),
    body: body.length > 0 ? body : null,
    redirect: "error",
    signal: AbortSignal.timeout(patienceMs),
  });
  return { status: response.status, body: new Uint8Array(await response.arrayBuffer()) };
}

export const address = () => location.origin + location.pathname;

/** @param {string | undefined} code */
export function showRoom(code) {
  history.replaceState(null, "", address() + (code ? `?room=${code}` : ""));
  document.body.classList.toggle("in-room", Boolean(code));
}

/** @param {string} link */
export const goTo = (link) => location.assign(link);

/**
 * `navigator.clipboard` is only for https pages, and a home network's are http. This works on both.
 * @param {string} text
 */
export function copy(text) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isCopied;
}

addEventListener("paste", (event) => {
  pasted = { text: event.clipboardData?.getData("text/plain") ?? "", at: performance.now() };
});

export function takePasted() {
  const text = pasted && performance.now() - pasted.at < PASTE_MS ? pasted.text : undefined;
  pasted = undefined;
  return text;
}
