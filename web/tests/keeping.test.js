// What comes in from outside: links, pasted text and dropped files.

import { gzipSync } from "node:zlib";
import { clew } from "./machine.js";
import { expect, linkTo, sample, test } from "./player.js";
import { EASY, EXPERT, STUCK, TWO_WAYS } from "./puzzles.js";

const EASY_IN_ZSTD =
  "KLUv/QRYPQIAdAM1My4uNy4uLi42Li4xOTUuLi4uOTg4LjM0Li44LjMuLjE3Li4uMjYuLi4uMjQxOS4uOC4uNzkKBQBciWbqCtA2J75nmEyFo7wE";

test("a link carries a game to the command, and to another browser", async ({ player, page }) => {
  await player.open(EASY);
  await player.write("r1c3", 2);
  await player.push("Notes");
  await player.write("r1c4", 6);
  await player.push("Share and print");
  await player.push("With my progress", "switch");
  const field = page.getByRole("textbox", { name: "Link" });
  await expect(field).toHaveValue(/entries=/);
  const link = await field.inputValue();
  expect(clew("hint", link)).toContain("your 2 in r1c3 is wrong");

  await player.visitWith(sample(1));
  await player.sees("12.4.4...1..4..1");
  await page.goto(link);
  await player.hears("r1c3", "2");
  await player.hears("r1c4", "notes 6");
  await player.push("Go back to it");
  await player.sees("12.4.4...1..4..1");
});

test("bad links and text get a message, stay text, and leave the game", async ({
  player,
  page,
}) => {
  await player.open(EASY);
  await page.goto(linkTo(EXPERT).slice(0, -5));
  await expect(player.messages).toContainText("The link was not opened. The 76 cells");
  await player.give("paste", `${EXPERT} #rules=<b>bold</b>`);
  await expect(player.messages).toContainText('Unknown rule "<b>bold</b>"');
  await player.give("drop", Buffer.from("%PDF-1.7"));
  await expect(player.messages).toContainText("it is a PDF");
  await player.sees(EASY);
});

test("puzzles are pasted and dropped in any format", async ({ player }) => {
  await player.open(EASY);
  await player.give("paste", clew("convert", "--to", "pencil", EXPERT));
  await player.hears("r1c1", "notes 1, 2, 7");
  await player.give("drop", gzipSync(`${STUCK}\n${EASY}\n`));
  await player.press(player.dialog.getByRole("button", { name: "1. Puzzle" }));
  await player.sees(STUCK);
  await player.give("drop", Buffer.from(EASY_IN_ZSTD, "base64"));
  await player.sees(EASY);
  await player.give("drop", gzipSync(Buffer.alloc(17 << 20)));
  await expect(player.messages).toContainText("It is over 16 MiB");
  await player.give(
    "drop",
    Buffer.from(`\ufeff${clew("convert", "--to", "grid", TWO_WAYS)}`, "utf16le"),
  );
  await expect(player.messages).toContainText("This puzzle has several solutions");
  await player.push("Mend it");
  await player.hears("r4c6", "empty, ambiguous");
});
