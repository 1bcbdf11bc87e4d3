// The first board needs only the small module.

import { clew } from "./machine.js";
import { expect, test } from "./player.js";
import { EASY } from "./puzzles.js";

test.use({ serviceWorkers: "block" });

test("a newcomer, a link and a reload all play before the whole engine has come", async ({
  player,
  page,
}) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route("**/engine*.wasm", (route) => released.then(() => route.continue()));
  await page.goto("/");
  await player.push("Share and print");
  const command = await player.dialog.locator("code").textContent();
  await player.push("Close");
  await player.sees(clew(...command.split(" ").slice(1)).slice(0, 81));

  await page.goto("about:blank");
  await player.open(EASY);
  await player.write("r1c3", 4);
  await page.reload();
  await player.hears("r1c3", "4");
  await player.push("Hint");
  release();
  await expect(player.hint).toContainText("Look at");
});
