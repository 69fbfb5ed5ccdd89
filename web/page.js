// What the page shows around the game.

const NOTICE_MS = 6000;
const BUTTON_MS = 2500;
const BROWSER_KEYS = ["F5", "F6", "F11", "F12"];
const button = document.getElementById("open");
const cover = document.getElementById("cover");
const failure = document.getElementById("failure");
const notice = document.getElementById("notice");
const screen = document.getElementById("screen");
let buttonTimer;
let noticeTimer;

export const canvas = () => screen;

export const linkParameter = (name) => new URLSearchParams(location.search).get(name);

export const allowsSound = () => navigator.userActivation?.hasBeenActive ?? true;

/** Takes the loading screen away. */
export function reveal() {
  if (cover.hidden || !failure.hidden) return;
  cover.hidden = true;
  screen.focus();
}

/** Shows why there is no game. The first cause is the real one, so it stays. */
export function fail(message) {
  if (!failure.hidden) return;
  failure.textContent = message;
  document.getElementById("progress").hidden = true;
  failure.hidden = cover.hidden = false;
}

/** Shows a line for a while, over the game. */
export function tell(message) {
  notice.textContent = message;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.hidden = true), NOTICE_MS);
}

export const hideButton = () => (button.hidden = true);

// The button shows only for a moving pointer, so that it is never over a game in play.
for (const kind of ["pointermove", "pointerdown"]) {
  addEventListener(kind, () => {
    button.hidden = document.pointerLockElement !== null;
    clearTimeout(buttonTimer);
    buttonTimer = setTimeout(() => (button.hidden ||= !button.matches(":hover")), BUTTON_MS);
  });
}

screen.addEventListener("webglcontextlost", () => {
  // Losing the focus saves the run in hand.
  screen.blur();
  fail("The browser has reset its graphics. Reload the page to go on; your records are kept.");
});

// The canvas swallows every key that reaches it, so the browser's own are stopped on the way.
addEventListener(
  "keydown",
  (event) => {
    const isFullScreen = event.key === "Alt" || event.code === "Enter";
    const isShortcut = event.ctrlKey || event.metaKey || (event.altKey && !isFullScreen);
    if (isShortcut || BROWSER_KEYS.includes(event.code)) event.stopPropagation();
  },
  { capture: true },
);

// A browser refuses the pointer unless something was just pressed. The game asks again at a click.
screen.requestPointerLock = () => Element.prototype.requestPointerLock?.call(screen)?.catch(() => {});

// While the mouse aims, Escape only frees the pointer, unseen by the game. Losing the focus pauses.
document.addEventListener("pointerlockchange", () => {
  if (document.pointerLockElement) return;
  screen.blur();
  screen.focus();
});
