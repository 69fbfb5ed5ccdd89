// Loads the program behind a progress bar, and starts it.

import { openCode, watchForFiles } from "./files.js";
import { watchForCodes } from "./levels.js";
import init from "./norimono.js";
import { fail } from "./page.js";
import { restoreFiles } from "./store.js";

function hasWebGl2() {
  const context = document.createElement("canvas").getContext("webgl2");
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return context !== null;
}

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  const progress = document.getElementById("progress");
  const counter = new TransformStream({
    transform(chunk, stream) {
      progress.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // With this type the browser compiles while it downloads, whatever the host called the file.
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

if (hasWebGl2()) {
  try {
    const [program] = await Promise.all([download("norimono_bg.wasm"), restoreFiles()]);
    watchForFiles();
    watchForCodes(openCode);
    await init({ module_or_path: program });
  } catch (cause) {
    fail(`Norimono could not be loaded: ${cause.message}`);
  }
} else {
  fail(
    "Norimono needs WebGL2, which this browser lacks or has switched off. " +
      "Turn on hardware acceleration in its settings, or try another browser.",
  );
}
