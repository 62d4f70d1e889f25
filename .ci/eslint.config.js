import js from "@eslint/js";
import globals from "globals";

const foundry = Object.fromEntries(
  ["game", "canvas", "ui", "foundry", "Hooks", "Macro", "ChatMessage", "JournalEntry"].map((name) => [
    name,
    "readonly",
  ]),
);

export default [
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
  },
  {
    // What api/linking.py would link wrongly.
    rules: {
      "one-var": ["error", { const: "never" }],
      "no-restricted-syntax": [
        "error",
        "VariableDeclarator[id.name='modules']",
        "TemplateElement[value.raw=/\\n(import|export) /]",
      ],
    },
  },
  { files: ["**/foundry/*.js", "**/foundry-macro.js"], languageOptions: { globals: foundry } },
  { files: ["**/roll20/*.js"], languageOptions: { globals: globals.greasemonkey } },
];
