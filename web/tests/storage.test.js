// What the browser stores: old versions, damage, two tabs, and storage that fails.

import { expect, sample, test } from "./player.js";
import { EASY, EXPERT, STUCK } from "./puzzles.js";

const [FIRST, SECOND] = [sample(1), sample(2)];

test("what version 1 stored still opens", async ({ player, page }) => {
  const previous = FIRST["clewdoku.game"].replace("[0,2,0,", "[0,3,2,").replace("3725", "65");
  await player.visitWith({ ...FIRST, "clewdoku.previous": previous });
  await player.sees("12.4.4...1..4..1");
  await page.reload();
  await player.hears("r1c3", "notes 3");
  await expect(page.getByRole("timer")).toHaveText(/^1:02:/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await player.push("Fill notes");
  await player.hears("r2c3", "notes 1, 2");
  await player.push("Share and print");
  await expect(page.getByRole("code")).toHaveText("clew generate --size 4 --seed 7");
  await player.push("Close");
  await player.resume("games", "2 of 10 · 1:05");
  await player.sees("1324.4...1..4..1");
  await player.push("Set", "link");
  await player.sees("3..............2");
  await expect(player.messages).toBeEmpty();
  expect(Object.keys(await player.stored())).not.toContain("clewdoku.game");
});

test("what version 2 stored still opens", async ({ player, page }) => {
  await player.visitWith(SECOND);
  await player.sees("12.4.4...1..4..1");
  await player.hears("r1c3", "notes 3");
  await player.hears("r2c3", "not 3");
  await expect(page.getByRole("timer")).toHaveText(/^1:02:/);
  await player.push("Redo");
  await player.sees("12.434...1..4..1");
  await player.push("Undo");
  await player.write("r1c2", 2);
  await player.hears("r1c3", "notes 2, 3");
  for (let moves = 0; moves < 2; moves++) await player.push("Undo");
  await player.sees("1..4.4...1..4..1");
  await player.resume("games", "1 of 10 · 1:05");
  await player.sees("1..4.4...1..43.1");
  await player.push("Set", "link");
  await player.sees("3..............2");
  await expect(player.messages).toBeEmpty();
});

test("hundreds of games all open, the latest first", async ({ player }) => {
  const stored = { ...SECOND };
  for (let copy = 0; copy < 200; copy++) {
    for (const end of ["", ".time"])
      stored[`clewdoku.games.copy${copy}${end}`] = SECOND[`clewdoku.games.second${end}`];
  }
  await player.visitWith(stored);
  await player.sees("12.4.4...1..4..1");
  const rows = await player.list("games");
  await player.push("Show older ones");
  await expect(rows).toHaveCount(20);
  expect(Object.keys(await player.stored())).toEqual(expect.arrayContaining(Object.keys(stored)));
});

test("what is damaged is set aside, and nothing else is lost", async ({ player }) => {
  const [old, key] = [FIRST["clewdoku.game"], "clewdoku.games.first"];
  for (const [stored, key, damaged, words] of [
    [FIRST, "clewdoku.game", old.slice(0, 50), "Your saved game is damaged"],
    [FIRST, "clewdoku.game", old.replace("[0,2,", "[9,"), "Your saved game is damaged"],
    [FIRST, "clewdoku.settings", '{"version":2}', "settings is from a newer Clewdoku"],
    [SECOND, "clewdoku.games.first", '{"version":2}', "A saved game is damaged"],
  ]) {
    await player.visitWith({ ...stored, [key]: damaged, [`${key}.unread`]: "earlier damage" });
    await expect(player.messages).toContainText(words);
    await player.push("Set", "link");
    await player.sees("3..............2");
    await expect(player.messages).toContainText(words);
    expect(await player.stored()).toMatchObject({
      [`${key}.unread`]: "earlier damage",
      [`${key}.unread.2`]: damaged,
    });
  }
  await player.visitWith({ ...SECOND, [key]: '{"version":3}' });
  await expect(player.messages).toContainText("A saved game is from a newer Clewdoku");
  await player.sees("1..4.4...1..43.1");
  expect((await player.stored())[key]).toBe('{"version":3}');
});

test("undo outlives a reload, and a change of game", async ({ player, page }) => {
  await player.open(EASY);
  await player.write("r1c3", 4);
  await player.write("r1c4", 6);
  await player.push("Undo");
  await page.reload();
  await player.open(EXPERT);
  await player.push("Go back to it");
  await player.push("Redo");
  await player.hears("r1c4", "6");
  for (let moves = 0; moves < 2; moves++) await player.push("Undo");
  await player.sees(EASY);

  await player.push("Set", "link");
  await player.write("r1c1", 5);
  await page.reload();
  await player.push("Undo");
  await player.hears("r1c1", "empty");
});

test("two tabs share one game, or keep to their own", async ({ player, page }) => {
  await player.open(EASY);
  await player.write("r1c3", 4);
  const other = await player.inNewTab();
  await other.write("r1c4", 6);
  await player.hears("r1c4", "6");
  for (let moves = 0; moves < 2; moves++) await player.push("Undo");
  await other.sees(EASY);

  await other.open(EXPERT);
  await player.write("r1c6", 8);
  await other.write("r1c1", 1);
  await Promise.all([page.reload(), other.page.reload()]);
  await player.hears("r1c6", "8");
  await other.hears("r1c1", "1");

  // A game that is still being played outlives its removal in another tab.
  await other.press((await other.list("games")).getByLabel("Remove"));
  await player.write("r1c3", 4);
  await page.reload();
  await player.hears("r1c6", "8");
});

test("full storage is reported, and work is saved once there is room", async ({ player, page }) => {
  await player.open(STUCK);
  await player.open(EXPERT);
  await player.open(EASY);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
      } catch {
        // A smaller piece may fit.
      }
    }
  });
  await player.write("r1c3", 4);
  await expect(player.messages).toContainText("Your work is not being saved");
  await player.open(EXPERT);
  await expect(player.messages).not.toContainText("is kept");
  await player.push("Your games");
  await player.press(player.dialog.getByLabel("Remove").last());
  await player.push("Close");
  await expect(player.messages).toBeEmpty();
  await page.reload();
  await player.resume("games", "1 of 51");
  await player.hears("r1c3", "4");
});

test("without storage the page says so, and asks before it is left", async ({ player, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
  });
  await player.open(EASY);
  await expect(player.messages).toContainText("does not let the page save");
  await player.write("r1c3", 4);
  await player.open(EXPERT);
  await player.resume("games", "1 of 51");
  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await player.hears("r1c3", "4");
});
