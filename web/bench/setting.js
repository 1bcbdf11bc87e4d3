// Sets puzzles from an empty grid by keyboard, and times the answers after each clue or rule.

import { Engine } from "clewdoku";

const WISHES = {
  classic: { level: "hard" },
  "anti-knight": { rules: { variants: ["anti-knight"] } },
  killer: { with: ["cage"] },
  thermo: { with: ["thermo"] },
};

/** Runs in the page. The times are from the last key until the frames that show the answers. */
async function timeKey(key) {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.mark(`the key ${key} in Set`).startTime;
  const until = async (selector) => {
    do await frame();
    while (!document.querySelector(selector));
    return performance.now() - start;
  };
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  return [
    await until(".verdict > [role=status]:not(.stale)"),
    await until(".suggestions :is(li, ul + p)"),
  ];
}

export async function timeSetting(page, drafts) {
  const [engine, results] = [await Engine.load(), new Map()];
  const cell = (index) => page.getByRole("gridcell").nth(index);
  for (const [name, wish] of Object.entries(WISHES)) {
    const [verdicts, suggestions] = [[], []];
    const type = async (keys) => {
      for (const key of keys.slice(0, -1)) await page.keyboard.press(key);
      const [verdict, suggestion] = await page.evaluate(timeKey, keys.at(-1));
      verdicts.push(verdict);
      suggestions.push(suggestion);
    };
    for (let seed = 1; seed <= drafts; seed++) {
      const { givens, constraints } = engine.layout(engine.generate({ ...wish, seed }));
      await page.evaluate((blank) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", blank);
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      }, engine.blank(wish.rules));
      await page.getByRole("heading", { name: /^0 clues 9×9( anti-knight)?$/ }).waitFor();
      for (const [index, { kind, numbers, cells }] of constraints.entries()) {
        if (index === 0) {
          const { title } = engine.catalogue().kinds.find(({ name }) => name === kind);
          await page.keyboard.press("+");
          await page.getByRole("dialog").getByRole("button", { name: title, exact: true }).click();
        }
        for (const [at, each] of cells.entries()) {
          await (at === 0 ? cell(each).focus() : cell(each).click({ modifiers: ["Control"] }));
        }
        await type(numbers.length > 0 ? [...String(numbers[0])] : ["Enter"]);
      }
      for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
      for (const [index, digit] of givens.entries()) {
        if (digit)
          await cell(index)
            .focus()
            .then(() => type([String(digit)]));
      }
      await page.getByRole("heading", { name: "One solution" }).waitFor();
    }
    results.set(name, { verdicts, suggestions });
  }
  return results;
}
