import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { files: ["**/*.js"], ...js.configs.recommended, languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.css"],
    ...css.configs.recommended,
    language: "css/css",
    rules: { ...css.configs.recommended.rules, "css/use-baseline": ["error", { available: 2024 }] },
  },
];
