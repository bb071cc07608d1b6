import { defineConfig, type LaunchOptions } from "@playwright/test";

/** Launches the browser that an environment variable names, or else Playwright's own. */
export function launchOptions(variable: "CHROMIUM" | "HEADLESS_SHELL"): LaunchOptions {
  const executablePath = process.env[variable];
  // The headless shell would otherwise hint fonts, and lay text out wider than Chromium does.
  const args = ["--disable-quic", "--font-render-hinting=none"];
  return { ...(executablePath ? { executablePath } : {}), args };
}

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    // The site's worker copies the whole site into its cache. The tests of that allow it.
    serviceWorkers: "block",
    actionTimeout: 15_000,
    launchOptions: launchOptions("HEADLESS_SHELL"),
  },
});
