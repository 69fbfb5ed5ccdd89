// A player's visit to the site. Every wait is for a condition, so a slow machine is only slow.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as nap } from "node:timers/promises";
import { chromium } from "playwright-core";

const { SITE, SCRATCH, CHROMIUM } = process.env;
const PATIENCE_MS = 180_000;
/** Pixels are what a browser without a GPU spends its time on. */
const VIEWPORT = { width: 640, height: 360 };

export const launch = () =>
  chromium.launch({
    executablePath: CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--use-angle=swiftshader",
      "--enable-unsafe-swiftshader",
      // Chromium's own look-ups stay on this machine too.
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ],
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
    timeout: PATIENCE_MS,
  });

/** Runs `act` in a new profile. An error, or a request to another host, fails the test. */
export async function visit(browser, act, options = {}) {
  const context = await browser.newContext({ viewport: VIEWPORT, ...options });
  context.setDefaultTimeout(PATIENCE_MS);
  try {
    const tab = new Tab(await context.newPage());
    await act(tab);
    assert.deepEqual(tab.faults, []);
  } finally {
    await context.close();
  }
}

class Tab {
  faults = [];
  /** What the program has logged and no test has yet looked at. */
  #lines = [];
  #downloads = [];

  constructor(page) {
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("download", (download) => this.#downloads.push(download));
    page.on("console", (line) => {
      // The API's refusals are answers like any other, but Chromium logs each as an error.
      if (line.location().url.startsWith(`${SITE}api/`)) return;
      // A wrong WebGL call is only a warning to Chromium.
      const isFault = line.type() === "error" || /INVALID_[A-Z]+/.test(line.text());
      (isFault ? this.faults : this.#lines).push(line.text());
    });
    page.on("request", (request) => {
      if (new URL(request.url()).origin !== new URL(SITE).origin) this.faults.push(request.url());
    });
  }

  /** A second tab of the same profile, whose faults count as this one's. */
  async another() {
    const tab = new Tab(await this.page.context().newPage());
    tab.faults = this.faults;
    return tab;
  }

  /** Follows a link, and waits until the page shows either a first frame or a failure. */
  async load(query = "") {
    this.#lines.length = 0;
    await this.page.goto(SITE + query);
    await this.page.waitForSelector("#cover[hidden], #failure:not([hidden])", { state: "attached" });
  }

  /** The first value that `look` gives. */
  async until(what, look) {
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await nap(50)) {
      assert.deepEqual(this.faults, []);
      const found = await look();
      if (found) return found;
    }
    assert.fail(`gave up waiting for ${what}; the log has ${JSON.stringify(this.#lines)}`);
  }

  /** The rest of the next line in the log that starts so. */
  async logged(start) {
    const find = () => this.#lines.findIndex((line) => line.startsWith(start)) + 1;
    return this.#lines.splice(0, await this.until(start, find)).at(-1).slice(start.length);
  }

  /** Lets this much of the game's time pass, of which no frame holds over a tenth of a second. */
  play(seconds) {
    return this.page.evaluate(async (left) => {
      const frame = () => new Promise(requestAnimationFrame);
      for (let before = await frame(), now; left > 0; before = now) {
        now = await frame();
        left -= Math.min((now - before) / 1000, 0.1);
      }
    }, seconds);
  }

  /** Presses keys in turn, and gives the program frames in which to answer each. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.play(0.2);
    }
  }

  drop(path) {
    const send = ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    };
    return this.page.evaluate(send, [basename(path), readFileSync(path, "base64")]);
  }

  async pick(path) {
    // The button comes for a moving pointer, and stays while it is under one.
    await this.page.mouse.move(VIEWPORT.width - 80, 24);
    await this.page.mouse.move(VIEWPORT.width - 60, 24, { steps: 4 });
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.page.click("#open")]);
    await chooser.setFiles(path);
  }

  /** Saves the next download, and gives its path. */
  async download() {
    const download = await this.until("a download", () => this.#downloads.shift());
    const path = join(SCRATCH, download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  /** The bytes of the first file in IndexedDB whose name starts so, if there is one. */
  async stored(start) {
    return (await this.allStored(start))[0];
  }

  /** The same for every such file. */
  async allStored(start) {
    const found = await this.page.evaluate(async (start) => {
      const settled = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
      const files = (await settled(indexedDB.open("norimono"))).transaction("files").objectStore("files");
      return (await settled(files.getAll(IDBKeyRange.bound(start, `${start}\uffff`)))).map((file) => [...file]);
    }, start);
    return found.map((bytes) => Buffer.from(bytes));
  }

  /** Saves a screenshot, which must have something in it: a blank one packs to 2 kB. */
  async look(name) {
    const png = await this.page.screenshot({ path: join(SCRATCH, `${name}.png`) });
    assert.ok(png.length > 8000, `${name} is blank`);
  }
}
