// Plays the site in Chromium, and holds it to the native program's results. `run` starts this.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { LONG_ENOUGH, native, run, scratchFile, unpack } from "./native.js";
import { launch, visit } from "./visit.js";

const inCrates = (path) => fileURLToPath(new URL(`../../crates/${path}`, import.meta.url));
const GOLDEN = inCrates("arcade/tests/golden");
const goldenNames = readdirSync(GOLDEN).filter((name) => name.endsWith(".nori"));
const LINKS = [
  { game: "race", level: "coast", seed: 11 },
  { game: "rally", level: "orchard", seed: 12 },
  { game: "tanks", mode: "waves", seed: 13 },
  { game: "asteroids", mode: "classic", seed: 14 },
];

const browser = await launch();
after(() => browser.close());
const scenario = (name, act) => test(name, () => visit(browser, act));

for (const { game, ...setup } of LINKS) {
  scenario(`${game} plays by keys, and its record outlasts a reload and verifies`, async (tab) => {
    await tab.load(`?${new URLSearchParams({ game, ...setup, ref: "a-friend" })}`);
    assert.equal(await tab.logged("stored runs: "), "0");
    await tab.page.keyboard.down("ArrowUp");
    await tab.page.keyboard.down("Space");
    await tab.play(1);
    await tab.page.keyboard.up("Space");
    await tab.play(LONG_ENOUGH - 1);
    await tab.look(game);
    await tab.press("Backspace");
    const record = await tab.until("a record", () => tab.stored("runs/"));

    await tab.load();
    assert.notEqual(await tab.logged("stored runs: "), "0");
    const { options, report, forwards, buttons } = unpack(record);
    assert.deepEqual(options, { ...options, ...setup });
    assert.ok(forwards.includes(127) && buttons.includes(1), "the keys never reached the game");
    assert.equal(native("verify", scratchFile(`${game}.nori`, record)).checksum, report.checksum);
  });
}

scenario("every golden replay, dropped on the page, ends as it does natively", async (tab) => {
  const played = new Set();
  await tab.load();
  for (const name of goldenNames) {
    await tab.drop(join(GOLDEN, name));
    const report = JSON.parse(await tab.logged(`${name}: verified: `));
    assert.deepEqual(report, native("verify", join(GOLDEN, name)), name);
    played.add(report.game);
  }
  assert.deepEqual(played, new Set(LINKS.map((link) => link.game)));
});

scenario("a picked level plays, and leaving the page keeps the run in hand", async (tab) => {
  await tab.load();
  await tab.pick(scratchFile("my-maze.txt", readFileSync(inCrates("../games/rally/rules/mazes/harbour.txt"))));
  await tab.play(LONG_ENOUGH);
  await tab.look("picked-level");
  // The event alone: a page that really goes leaves its last write to the browser's mercy.
  await tab.page.evaluate(() => dispatchEvent(new PageTransitionEvent("pagehide")));
  const { imported, options } = unpack(await tab.until("a record", () => tab.stored("runs/")));
  assert.deepEqual([imported, options.level], [true, "my-maze"]);
});

scenario("a replay downloads, at a key and at a pad's button", async (tab) => {
  await tab.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    window.pad = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [window.pad];
  });
  const [name] = goldenNames;
  const expected = native("verify", join(GOLDEN, name));
  await tab.load();
  await tab.pick(join(GOLDEN, name));
  await tab.logged(`${name}: verified: `);
  await tab.press("KeyE");
  assert.deepEqual(native("verify", await tab.download()), expected);
  // Button 11 is the right stick.
  await tab.page.evaluate(() => (window.pad.buttons[11] = { pressed: true, value: 1 }));
  assert.deepEqual(native("verify", await tab.download()), expected);
  await tab.look("viewer");
});

scenario("a clip of a replay downloads as a GIF", async (tab) => {
  const name = "race-snowglobe-drift.nori";
  await tab.load();
  await tab.pick(join(GOLDEN, name));
  await tab.logged(`${name}: verified: `);
  await tab.press("ArrowRight", "ArrowRight", "ArrowRight", "KeyO", "ArrowLeft", "ArrowLeft", "KeyG");
  await tab.look("orbit");
  const gif = readFileSync(await tab.download());
  assert.deepEqual([gif.toString("latin1", 0, 6), gif.readUInt16LE(6), gif.readUInt16LE(8)], ["GIF89a", 480, 270]);
});

scenario("the bar fills, and sound starts at the first key", async (tab) => {
  await tab.page.addInitScript(() => {
    const { copyToChannel } = AudioBuffer.prototype;
    AudioBuffer.prototype.copyToChannel = function (samples, channel) {
      window.loudest = Math.max(window.loudest ?? 0, ...samples);
      copyToChannel.call(this, samples, channel);
    };
  });
  const loudest = () => tab.page.evaluate(() => window.loudest);
  await tab.load();
  assert.equal(await tab.page.$eval("#progress", (bar) => bar.position), 1);
  await tab.play(0.5);
  await tab.look("menu");
  assert.equal(await loudest(), undefined);
  await tab.until("sound", async () => {
    await tab.press("ArrowDown");
    return (await loudest()) > 0.02;
  });
});

scenario("a day's challenges have the desktop's levels and targets", async (tab) => {
  const lines = run("desktop", "daily", "--date", "2027-03-09", "--json").trim().split("\n");
  assert.equal(lines.length, 4);
  for (const { event, fingerprint } of lines.map((line) => JSON.parse(line))) {
    await tab.load(`?event=${event}`);
    assert.equal(await tab.logged(`${event} has the fingerprint `), fingerprint);
  }
});

scenario("a setting outlasts a reload", async (tab) => {
  const volume = async () => Number(/^master = (\d+)/m.exec(await tab.stored("settings.toml"))[1]);
  // A program that had forgotten the first step down would take the same step again.
  for (const step of ["first", "second"]) {
    await tab.load();
    const before = await volume();
    // Escape goes to the last row, which is the settings.
    await tab.press("Escape", "Enter", "ArrowLeft");
    await tab.until(`a ${step} step down`, async () => (await volume()) < before);
  }
});

scenario("high quality, which a GPU gets, stays within WebGL2", async (tab) => {
  await tab.load();
  await tab.page.evaluate(async () => {
    const { write } = await import("./store.js");
    await write("settings.toml", new TextEncoder().encode('[picture]\nquality = "high"\n'));
  });
  await tab.until("the setting", async () => /^\[picture/.test(await tab.stored("settings.toml")));
  await tab.load("?game=race&level=coast");
  await tab.play(0.3);
  await tab.look("high-quality");
});

scenario("a wrong link and a wrong file are explained over the menu", async (tab) => {
  await tab.load("?game=race&level=moon");
  assert.match(await tab.logged("This link can't be played: "), /no level "moon"/);
  await tab.drop(scratchFile("letter.nori", "Dear Sir"));
  assert.match(await tab.logged("letter.nori: "), /not a .*replay/);
  await tab.look("mistakes");
});

scenario("without WebGL2 the page says so", async (tab) => {
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.load();
  assert.match(await tab.page.innerText("#failure"), /needs WebGL2/);
  await tab.look("no-webgl2");
});
