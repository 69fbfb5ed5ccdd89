// What the tests hold the page to: the native program, and the formats.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";

const { NORIMONO, SCRATCH } = process.env;

/** A run that is given up within five seconds isn't kept. */
export const LONG_ENOUGH = 6.5;

mkdirSync(SCRATCH, { recursive: true });

/** What the native program prints, with its data in a folder of the scratch folder's. */
export function run(home, ...words) {
  const env = { ...process.env, NORIMONO_HOME: join(SCRATCH, home) };
  return execFileSync(NORIMONO, words, { env, encoding: "utf8" });
}

/** The native program's report. It throws if the program fails. */
export function native(...words) {
  const report = JSON.parse(run("home", ...words, "--json"));
  delete report.file;
  delete report.ok;
  return report;
}

export function scratchFile(name, content) {
  writeFileSync(join(SCRATCH, name), content);
  return join(SCRATCH, name);
}

/** A replay's header and a seat's first minute of controls, as docs/formats.md lays them out. */
export function unpack(replay, seat = 0) {
  const stream = gunzipSync(replay.subarray(8));
  const headerEnd = 4 + stream.readUInt32LE(0);
  const header = JSON.parse(stream.subarray(4, headerEnd));
  const controls = stream.subarray(headerEnd + 8 * Math.floor(header.report.ticks / 60));
  const ticks = Math.min(header.report.ticks, 3600);
  const column = (index) => Int8Array.from(controls.subarray((5 * seat + index) * ticks).subarray(0, ticks));
  return { ...header, sideways: column(0), forwards: column(1), buttons: column(4) };
}
