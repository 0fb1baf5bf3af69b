import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "fuzz", ".tools", "**/schema.d.ts", "sdk/types"] },
  js.configs.recommended,
  { files: ["web/**", "sdk/**", "tests/web/**", "tests/sdk/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tests/web/**", "tests/sdk/**", "examples/**", "benches/*.js"],
    languageOptions: { globals: globals.node },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
];
