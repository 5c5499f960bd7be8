import js from "@eslint/js";
import baseline from "eslint-plugin-baseline-js";
import compat from "eslint-plugin-compat";
import globals from "globals";

/** What a script may use if it is to run in the oldest browsers, which package.json lists. */
export const oldestBrowsers = {
  languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  plugins: { baseline, compat },
  settings: { lintAllEsApis: true },
  rules: {
    "compat/compat": "error",
    // They are of 2023, and so have all of Baseline 2022. This rule knows more than `compat`.
    "baseline/use-baseline": [
      "error",
      {
        available: 2022,
        includeWebApis: { preset: "auto" },
        includeJsBuiltins: { preset: "auto" },
        // Of a later Baseline, but they have these too.
        ignoreFeatures: ["abortsignal-timeout", "js-modules-workers", "print"],
      },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector:
          "AssignmentExpression > MemberExpression.left[property.name=/^(role$|aria[A-Z])/]",
        message: "Firefox 115 ignores this property: use setAttribute.",
      },
    ],
  },
};

export default [
  { ignores: ["target"] },
  js.configs.recommended,
  { files: ["public/**"], ...oldestBrowsers },
  // It tells still older browsers why the boards sleep, so they must be able to read it.
  {
    files: ["public/scripts/early.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.builtin },
    rules: { "no-unused-vars": ["error", { caughtErrors: "none" }] },
  },
  // Tests and benchmarks run in Node and hand functions to the page.
  { ignores: ["public/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
