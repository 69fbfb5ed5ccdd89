// Nothing that a player earns in a browser is lost, however they leave and whatever fails.

import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LONG_ENOUGH, native, run, scratchFile, unpack } from "./native.js";
import { launch, visit } from "./visit.js";

const { SITE, SCRATCH } = process.env;
const GAME = "?game=asteroids&seed=5";
const YARD = `${".".repeat(20)}\n`.repeat(20);
const SAFARI = "Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15";

const browser = await launch();
after(() => browser.close());
const scenario = (name, act, options) => test(name, () => visit(browser, act, options));

const storedNames = (tab) => tab.page.evaluate(async () => (await import("./store.js")).names());
const storedRuns = async (tab) => (await storedNames(tab)).filter((name) => name.startsWith("runs/"));

async function playLongEnough(tab) {
  await tab.load(GAME);
  await tab.play(LONG_ENOUGH);
}

async function assertRunIsKept(tab) {
  const record = await tab.until("a record", () => tab.stored("runs/"));
  assert.equal(native("verify", scratchFile("kept.nori", record)).checksum, unpack(record).report.checksum);
}

scenario("the Back button keeps the run, and Forward finds one record still", async (tab) => {
  const elsewhere = { contentType: "text/html", body: '<link rel="icon" href="norimono.svg">' };
  await tab.page.route(`${SITE}elsewhere`, (route) => route.fulfill(elsewhere));
  await tab.page.goto(`${SITE}elsewhere`);
  await playLongEnough(tab);
  await tab.page.goBack({ waitUntil: "commit" });
  await assertRunIsKept(tab);
  await tab.page.goForward({ waitUntil: "commit" });
  await tab.until("the one run", async () => (await storedRuns(tab)).length === 1);
});

scenario("a page that goes into the back/forward cache saves, and plays on when it is back", async (tab) => {
  const send = (kind) =>
    tab.page.evaluate((kind) => dispatchEvent(new PageTransitionEvent(kind, { persisted: true })), kind);
  const ticks = async () => unpack(await tab.until("a record", () => tab.stored("runs/"))).report.ticks;
  await playLongEnough(tab);
  await send("pagehide");
  const before = await ticks();
  await send("pageshow");
  await tab.press("Escape");
  await tab.play(2);
  await tab.press("Escape");
  await tab.until("the record to grow", async () => (await ticks()) > before);
  assert.equal((await storedRuns(tab)).length, 1);
});

scenario("a lost graphics device keeps the run", async (tab) => {
  await playLongEnough(tab);
  await tab.page.$eval("#screen", (canvas) => canvas.dispatchEvent(new Event("webglcontextlost")));
  await assertRunIsKept(tab);
});

scenario("a save that fails to commit is told of and tried again, and then storage is asked to persist", async (tab) => {
  await tab.page.addInitScript(() => {
    const { commit } = IDBTransaction.prototype;
    IDBTransaction.prototype.commit = function () {
      (window.isFull ? this.abort : commit).call(this);
    };
    navigator.storage.persist = async () => (window.wasAskedToPersist = true);
  });
  await playLongEnough(tab);
  await tab.page.evaluate(() => (window.isFull = true));
  await tab.press("Backspace");
  await tab.logged("Can't save runs/");
  assert.deepEqual(await storedRuns(tab), []);
  await tab.page.evaluate(() => {
    window.isFull = false;
    dispatchEvent(new PageTransitionEvent("pagehide", { persisted: true }));
  });
  await assertRunIsKept(tab);
  await tab.until("the request", () => tab.page.evaluate(() => window.wasAskedToPersist));
});

scenario("two tabs keep each other's settings, and see each other's runs", async (first) => {
  const second = await first.another();
  const settings = async () => String(await first.stored("settings.toml"));
  await second.load();
  await first.load();
  // Escape goes to the last row, which is the settings.
  await first.press("Escape", "Enter", "ArrowLeft");
  await first.until("the volume", async () => /^master = 75/m.test(await settings()));
  await second.press("Escape", "Enter", "ArrowDown", "ArrowLeft");
  await second.until("the music", async () => /^music = 65/m.test(await settings()));
  assert.match(await settings(), /^master = 75/m);

  await playLongEnough(first);
  await first.press("Backspace");
  await second.until("the first tab's run", async () => (await storedRuns(second)).length === 1);
  await second.press("Escape", "ArrowUp", "Enter");
  await second.until("the records", async () => (await second.logged("stored runs: ")) === "1");
});

scenario("an opened level outlasts a reload, and a file that is none is not kept", async (tab) => {
  await tab.load();
  await tab.drop(scratchFile("letter.txt", "Dear Sir"));
  await tab.logged("letter.txt: ");
  await tab.drop(scratchFile("yard.txt", YARD));
  await tab.until("the level", () => tab.stored("levels/"));
  await tab.load();
  assert.deepEqual((await storedNames(tab)).sort(), ["levels/yard.txt", "settings.toml"]);
});

scenario("Safari is offered an export, which merges into a desktop and back into a cleared site", async (tab) => {
  await playLongEnough(tab);
  await tab.press("Backspace");
  await assertRunIsKept(tab);
  await tab.load();
  await tab.logged("stored runs: 1");
  // Up from the tour: online, the settings, the records, and the offer.
  await tab.press("ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp");
  await tab.look("safari");
  await tab.press("Enter");
  rmSync(join(SCRATCH, "desktop"), { recursive: true, force: true });
  assert.match(run("desktop", "import", await tab.download()), /New runs: 1/);
  const file = join(SCRATCH, "desktop.noridata");
  run("desktop", "export", file);

  await tab.page.evaluate(async () => {
    const { names, remove } = await import("./store.js");
    await Promise.all(names().map(remove));
  });
  await tab.load();
  // Up from the settings' first row is the last one of the last page.
  await tab.press("Escape", "Enter", "ArrowUp");
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("Enter")]);
  await chooser.setFiles(file);
  assert.match(await tab.logged("Merged in. "), /New runs: 1/);
  await assertRunIsKept(tab);
}, { userAgent: SAFARI });
