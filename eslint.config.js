import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "output/", "fuzz/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["templates/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
