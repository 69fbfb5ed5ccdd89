// One player sets a time, and a second finds it on the server's web page and races its ghost.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { native } from "./native.js";
import { launch, visit } from "./visit.js";

const { SITE } = process.env;
const PHONE = { width: 360, height: 740 };

const browser = await launch();
after(() => browser.close());

async function driveTheLap(tab) {
  await tab.page.keyboard.down("ArrowUp");
  await tab.logged("first-lap has won the medal ");
  await tab.page.keyboard.up("ArrowUp");
  await tab.play(2);
}

test("one player sets a time, and a second finds it on the web page and races its ghost", async () => {
  await visit(browser, async (tab) => {
    await tab.load("?event=first-lap");
    await driveTheLap(tab);
    await tab.press("KeyL", "Enter", ..."Ann", "Enter", "ArrowDown");
    await tab.look("joining");
    await tab.press("Enter");
    assert.equal(await tab.logged("ranked "), "1 on first-lap");
    await tab.press("Escape");
    await tab.look("ranked");
  });
  const { name, board } = native("boards", "--server", SITE);
  assert.deepEqual([name, board], ["Ann", "first-lap"]);

  await visit(browser, async (tab) => {
    const { page } = tab;
    const desktop = page.viewportSize();
    await page.setViewportSize(PHONE);
    await page.goto(`${SITE}boards`);
    await page.getByRole("link", { name: "First lap" }).click();
    const row = page.getByRole("listitem").filter({ hasText: "Ann" });
    await row.waitFor();
    await tab.look("board-page");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);

    await page.setViewportSize(desktop);
    await row.getByRole("link", { name: "Chase" }).click();
    assert.equal(await tab.logged("chasing "), "Ann");
    await tab.play(8);
    await tab.look("chasing");
    await driveTheLap(tab);
    await tab.look("chased");
  });
});
