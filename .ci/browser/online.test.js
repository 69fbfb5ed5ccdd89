// A real window and Chromium play one game together, by keys. It needs an X display and xdotool.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { native, scratchFile, unpack } from "./native.js";
import { launch, visit } from "./visit.js";

const { NORIMONO, SCRATCH, SITE } = process.env;
const HOME = join(SCRATCH, "host");

const browser = await launch();
after(() => browser.close());

const xdotool = (words) => execFileSync("xdotool", words.split(" "));

/** Opens the desktop program on the title, with this site as its server, and gives its log. */
function openWindow() {
  rmSync(HOME, { recursive: true, force: true });
  mkdirSync(HOME);
  const picture = "[picture]\nwindow-width = 480\nwindow-height = 270\n";
  writeFileSync(join(HOME, "settings.toml"), `${picture}[online]\nname = "Aki"\nserver = "${SITE}"\n`);
  const env = { ...process.env, NORIMONO_HOME: HOME, NORIMONO_LOG: "norimono=debug", WAYLAND_DISPLAY: "" };
  const program = spawn(NORIMONO, { env, stdio: ["ignore", "ignore", "pipe"] });
  after(() => program.kill());
  const log = { text: "" };
  program.stderr.on("data", (text) => (log.text += text));
  return log;
}

test("a window and a browser play one game by keys, and their replays verify alike", () =>
  visit(browser, async (tab) => {
    const log = openWindow();
    const windowLogs = (pattern) => tab.until(pattern, () => log.text.match(pattern));
    await windowLogs(/the window is ready/);
    xdotool("search --sync --onlyvisible --name ^Norimono$ windowfocus --sync");
    xdotool("key Up Return Return");
    const [, query] = await windowLogs(/in the room http\S+(\?room=\S+)/);
    // The game before the race in the list is asteroids, which is light enough to draw twice.
    xdotool("key Down Return Down Left Escape Up");

    await tab.load(query);
    await tab.logged("in the room ");
    await tab.press("Enter");
    await tab.look("lobby");
    xdotool("key Return");
    await Promise.all([tab.logged("the room's game is playing"), windowLogs(/the room's game is playing/)]);
    xdotool("keydown Up");
    await tab.page.keyboard.down("Space");
    await tab.play(4);

    await tab.load(query);
    await tab.logged("the room's game is playing");
    await tab.page.keyboard.up("Space");
    await tab.page.keyboard.down("ArrowLeft");
    await tab.play(4);
    await tab.look("online");
    // The menu's last row ends the game, at a second press.
    xdotool("keyup Up key Escape Up Return Return");
    const [, ticks] = await windowLogs(/the room's game is over at tick (\d+)/);
    assert.equal(await tab.logged("the room's game is over at tick "), ticks);

    const isWhole = (replay) => replay && unpack(replay).report.ticks === Number(ticks);
    const ofBrowser = await tab.until("the browser's replay", async () => (await tab.allStored("runs/")).find(isWhole));
    const ofWindow = await tab.until("the window's replay", () => {
      const files = readdirSync(join(HOME, "runs")).filter((name) => !name.startsWith("."));
      const reports = files.map((name) => native("verify", join(HOME, "runs", name)));
      return reports.find((report) => report.ticks === Number(ticks));
    });
    assert.deepEqual(native("verify", scratchFile("guest.nori", ofBrowser)), ofWindow);
    assert.deepEqual([ofWindow.game, ...ofWindow.seats.map((seat) => seat.name)], ["asteroids", "Aki", "Player 1"]);

    // A key is held for longer than the bot that stands in for a moment ever holds one.
    const isHeld = (column, value) => column.join().includes(Array(90).fill(value).join());
    const [host, guest] = [0, 1].map((seat) => unpack(ofBrowser, seat));
    assert.ok(isHeld(host.forwards, 127), "the window's keys never reached the game");
    assert.ok(isHeld(guest.buttons, 1) && isHeld(guest.sideways, -127), "the browser's keys never reached the game");
  }));
