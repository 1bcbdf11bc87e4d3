// From a photograph to a hint.

import { photograph, PRINT, WRITTEN } from "./camera.js";
import { expect, test } from "./player.js";

const SEEN = [...PRINT].map((digit, cell) => (digit === "." ? WRITTEN[cell] : digit)).join("");

test("a photograph with one wrong entry leads to the hint that finds it", async ({
  page,
  player,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("/");
  await player.push("New");
  expect(fetched.join()).not.toContain("scanner");
  const camera = page.getByLabel("Take a photo");
  await expect(camera).toHaveAttribute("capture", "environment");
  await camera.setInputFiles(await photograph(page, { blot: 1 }));

  const picture = page.getByRole("img", { name: "Your picture, straightened" });
  await expect(picture).toBeInViewport();
  await expect(picture.locator('.doubt[x="1"][y="0"]')).toBeVisible();
  await expect(player.cell("r1c2")).toHaveClass(/doubtful/);
  await player.findsItAccessible();
  await player.write("r1c1", 3);
  await player.hears("r1c1", "3");
  await player.write("r1c2", 6);
  await player.hears("r1c2", "given 6");
  await player.sees(SEEN);
  await expect(page.getByRole("status", { name: "Verdict" })).toContainText("one solution");

  await player.push("Play");
  await player.push("Hint");
  await expect(player.hint).toContainText("Something is wrong");
  await expect(player.cell("r1c5")).toHaveClass(/wrong/);
  await expect(page.locator(".cell.wrong")).toHaveCount(1);
});

test("a picture can be pasted, dropped or chosen, and a refusal has its cause", async ({
  page,
  player,
}) => {
  await page.goto("/");
  await page.getByRole("grid").waitFor();
  const [good, bare] = [await photograph(page), await photograph(page, { print: "" })];
  await player.give("paste", good.buffer);
  await player.sees(SEEN);
  await player.give("drop", bare.buffer);
  await expect(page.getByRole("alert")).toContainText("No Sudoku grid was found");
  await player.findsItAccessible();

  // Its header alone says 9000 by 9000.
  const frame = bare.buffer.indexOf(Buffer.from([0xff, 0xc0]));
  for (const at of [5, 7]) bare.buffer.writeUInt16BE(9000, frame + at);
  await player.give("drop", bare.buffer);
  await expect(page.getByRole("alert")).toContainText("the limit is 64 million");

  await player.push("Cancel");
  await player.push("New");
  await page.getByLabel("Choose a file").setInputFiles(good);
  await player.sees(SEEN);

  await player.push("Set", "link");
  await player.give("paste", good.buffer);
  await player.sees(PRINT);
});

test("corrections to a photograph outlive another view and a reload", async ({ page, player }) => {
  await page.goto("/");
  await player.give("paste", (await photograph(page, { blot: 1 })).buffer);
  await player.write("r9c9", 1);
  await player.push("Learn", "link");
  await page.goBack();
  await expect(page.getByRole("img", { name: "Your picture" })).toBeVisible();
  await player.hears("r9c9", "given 1(, .*)?");
  await page.reload();
  await player.hears("r9c9", "given 1(, .*)?");
  await expect(player.cell("r1c2")).toHaveClass(/doubtful/);
  await player.findsItAccessible();

  await player.give("paste", (await photograph(page)).buffer);
  await player.sees(SEEN);
  await player.push("Cancel");
  await page.goto("/#play/photo");
  await expect(page).toHaveURL(/#play$/);
  await expect(page.getByRole("button", { name: "Share and print" })).toBeEnabled();
});
