import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/", "out/"] },
  js.configs.recommended,
  { rules: { curly: "error", eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["web/**/*.js", "web/**/*.jsx"],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: {
      "no-unused-vars": "off", // it does not see what JSX uses; the type checker does
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: "A game's text is shown as text." },
      ],
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
          property,
          message: "A game's text is shown as text.",
        })),
      ],
    },
  },
  // Tests and benchmarks run in Node, and hand functions to the browser.
  { ignores: ["web/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
