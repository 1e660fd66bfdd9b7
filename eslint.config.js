import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["build", ".cache"] },
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["web/**", "tests/**"], languageOptions: { globals: globals.browser } },
  {
    files: ["tools/**", "tests/**", "docs/**", "web/command/**"],
    languageOptions: { globals: globals.node },
  },
);
