import { defineConfig } from "@playwright/test";
import tests, { launchOptions } from "../playwright.config";

export default defineConfig({
  ...tests,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../test-results",
  workers: 1,
  use: { ...tests.use, serviceWorkers: "allow", launchOptions: launchOptions("CHROMIUM") },
  timeout: 900_000,
  expect: { timeout: 120_000 },
});
