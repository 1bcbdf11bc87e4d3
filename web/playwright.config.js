import { defineConfig } from "@playwright/test";
import { CLEW, launchOptions, SIZES } from "./tests/machine.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 115_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: { launchOptions, baseURL: process.env.SITE },
  // The address that it prints becomes the tests' base. SITE names a server that is running already.
  webServer: process.env.SITE
    ? undefined
    : {
        command: `"${CLEW}" web --port 0`,
        wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
      },
  projects: [
    { name: "node", testMatch: "engine.test.js" },
    { name: "others", testMatch: "browsers.test.js" },
    { name: "desktop", testIgnore: ["engine.test.js", "browsers.test.js"], use: SIZES.desktop },
    {
      name: "phone",
      testMatch: /(book|journeys|photo|tools|shell|setting|learning|accessible)\.test/,
      use: SIZES.phone,
    },
  ],
});
