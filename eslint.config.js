import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "out/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A game's text is shown as text: build elements with dom.js.",
        })),
      ],
    },
  },
  // Tests and benchmarks run in Node, and hand functions to the browser.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
