// Building a circuit in Chromium by mouse and by touch, and following links to levels.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { native, scratchFile } from "./native.js";
import { launch, visit } from "./visit.js";

const SAMPLES = new URL("../../crates/arcade/tests/samples/levels-1/", import.meta.url);
/** Where things are in a page of 640 by 360. */
const BUILD = [70, 227];
const FIRST_CARD = [75, 85];
const DRIVE = [595, 340];
const BACK_TO_EDITOR = [60, 180];
const LOOP = Array.from({ length: 15 }, (_, step) => {
  const angle = (step / 16) * 2 * Math.PI;
  return [270 + 150 * Math.cos(angle), 165 + 90 * Math.sin(angle)];
});

const browser = await launch();
after(() => browser.close());

/** Each way to press on the first of some places, move through the rest, and let go. */
const HANDS = {
  async mouse({ page }, [first, ...rest]) {
    await page.mouse.move(...first);
    await page.mouse.down();
    for (const place of rest) await page.mouse.move(...place);
    await page.mouse.up();
  },
  async touch({ page }, places) {
    const screen = await page.context().newCDPSession(page);
    for (const [index, [x, y]] of places.entries()) {
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
};

const storedLevel = (tab) => tab.until("a stored level", async () => (await tab.stored("levels/"))?.toString());

for (const [name, hand] of Object.entries(HANDS)) {
  test(`by ${name}, four actions lead from the title to driving a circuit, which a reload keeps`, () =>
    visit(
      browser,
      async (tab) => {
        const act = async (...places) => {
          await tab.play(0.6);
          await hand(tab, places);
        };
        await tab.load();
        await act(BUILD);
        await act(FIRST_CARD);
        await tab.logged("the editor is open");
        await act(...LOOP);
        await tab.logged("the level has changed: Circuit");
        await tab.look(`editor-${name}`);
        await act(DRIVE);
        await tab.logged("a test drive has begun");
        await act(BACK_TO_EDITOR);
        assert.ok(Number(await tab.logged("the test drive is over at tick ")) > 0);

        const drawn = await storedLevel(tab);
        assert.equal(native("check", scratchFile("drawn.norilevel", drawn)).kind, "circuit");
        await tab.page.reload();
        await tab.logged("the editor is open");
        await tab.press("Tab", "ArrowRight", "ArrowDown", "ArrowRight", "Escape");
        await tab.until("a change", async () => (await storedLevel(tab)) !== drawn);
        await tab.press("Control+z");
        await tab.until("its undoing", async () => (await storedLevel(tab)) === drawn);
        assert.equal((await tab.allStored("levels/")).length, 1);
      },
      { hasTouch: name === "touch" },
    ));
}

test("a link plays and keeps the level that the desktop makes of its code", () =>
  visit(browser, async (tab) => {
    const files = readdirSync(SAMPLES).filter((name) => name.endsWith(".txt"));
    assert.ok(files.length >= 3);
    await tab.load();
    for (const file of files) {
      const code = readFileSync(new URL(file, SAMPLES), "utf8").trim();
      await tab.page.evaluate((code) => (location.hash = code), code);
      assert.equal(await tab.logged("a level is open, with the content "), native("check", code).content, file);
    }
    await tab.page.reload();
    await tab.logged("a level is open, with the content ");
    await tab.play(1);
    assert.equal((await tab.allStored("levels/")).length, files.length);
  }));
