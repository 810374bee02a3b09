import { defineConfig, devices } from "@playwright/test";
import { programOnPath } from "./tests/support/programs.ts";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../build-web/test-results",
  reporter: "list",
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    ...devices["Pixel 7"],
    viewport: { width: 360, height: 740 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: programOnPath("chromium") },
  },
});
