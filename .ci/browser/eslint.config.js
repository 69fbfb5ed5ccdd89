import js from "@eslint/js";
import globals from "globals";

/** The scripts that are older than these checks. `tsconfig.json` leaves out the same. */
const UNCHECKED = ["web/{files,page,start}.js", ".ci/browser/{site.test,visit}.js"];

export default [
  { ignores: UNCHECKED },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/**"], languageOptions: { globals: globals.browser } },
  // A test runs in Node, and hands functions to the page.
  { files: [".ci/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
