import js from "@eslint/js";
import globals from "globals";

const NO_MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Text goes into a page as text.",
}));

const LITERAL_KEYS = {
  selector: 'CallExpression[callee.name=/^(t|rich)$/]:not([arguments.0.raw=/^"/])',
  message: "A message's key is a string literal, so that the bundler can find it.",
};

const STORAGE = "Use storage/storage.js, which copes with storage that is blocked, full or damaged.";

export default [
  { files: ["**/*.js"], ...js.configs.recommended },
  {
    files: ["**/*.js"],
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-console": "error",
      "no-unused-vars": ["error", { caughtErrors: "none" }],
      "prefer-const": "error",
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
  {
    files: ["static/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...NO_MARKUP],
      "no-restricted-syntax": ["error", LITERAL_KEYS],
    },
  },
  {
    files: ["static/**/*.js"],
    ignores: ["static/js/storage/storage.js", "static/js/boot.js"],
    rules: {
      "no-restricted-globals": ["error", { name: "localStorage", message: STORAGE }],
      "no-restricted-properties": [
        "error",
        ...NO_MARKUP,
        { property: "localStorage", message: STORAGE },
      ],
    },
  },
];
