// What the page shows around the game.

const NOTICE_MS = 6000;
const cover = document.getElementById("cover");
const failure = document.getElementById("failure");
const notice = document.getElementById("notice");
const screen = document.getElementById("screen");
let noticeTimer;

export const canvas = () => screen;

/** The link as command-line arguments: `?game=race&seed=7` is `play --seed=7 -- race`. */
export function linkArguments() {
  const link = new URLSearchParams(location.search);
  if (!link.has("game")) return [];
  // Sites add parameters of their own to a link that is shared, so only these count.
  const options = ["mode", "level", "seed", "difficulty", "players", "laps", "cars", "class", "quality"];
  const given = options.filter((name) => link.has(name));
  return ["play", ...given.map((name) => `--${name}=${link.get(name)}`), "--", link.get("game")];
}

/** Takes the loading screen away. */
export function reveal() {
  cover.hidden = failure.hidden;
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

screen.addEventListener("webglcontextlost", () => {
  fail("The browser has reset its graphics. Reload the page to go on; your records are kept.");
});
