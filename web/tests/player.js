// Drives the page as a person does, by roles and names.

import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export { expect };

/** A little over the time within which the page takes two taps for a double one. */
const DOUBLE_MS = 420;

function holdsMiddle(outer, { x, y, width, height }) {
  const [across, down] = [x + width / 2 - outer.x, y + height / 2 - outer.y];
  return across >= 0 && across <= outer.width && down >= 0 && down <= outer.height;
}

export function linkTo(puzzle) {
  return `/#clewdoku=1&puzzle=${puzzle.replaceAll(".", "0")}`;
}

/** What a version of the page stored. People keep games for ever, so a sample never changes. */
export function sample(version) {
  return JSON.parse(readFileSync(new URL(`samples/storage-v${version}.json`, import.meta.url)));
}

class Player {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
    this.messages = page.getByRole("log");
    this.hint = page.getByRole("region", { name: "Hint" });
    this.dialog = page.getByRole("dialog");
  }

  async open(puzzle) {
    await this.page.goto(linkTo(puzzle));
    await this.sees(puzzle);
  }

  /** Opens the page with just this in storage. */
  async visitWith(stored) {
    // A document of the same origin that runs none of the page.
    const blank = { contentType: "text/html", body: '<link rel="icon" href="icon.svg">' };
    await this.page.context().route("/blank", (route) => route.fulfill(blank));
    await this.page.goto("/blank");
    await this.page.evaluate((stored) => {
      for (const storage of [localStorage, sessionStorage]) storage.clear();
      Object.assign(localStorage, stored);
    }, stored);
    await this.page.goto("/");
  }

  stored() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async inNewTab() {
    const other = new Player(await this.page.context().newPage(), this.hasTouch);
    await other.page.goto("/");
    return other;
  }

  async changeSetting(name, role) {
    await this.push("Settings");
    await this.press(this.page.getByRole(role, { name }));
    await this.push("Close");
  }

  /** Opens the list of "games" or "drafts", and gives its rows. */
  async list(what) {
    await this.push("New");
    await this.push(`Your ${what}`);
    return this.dialog.getByRole("listitem");
  }

  async resume(what, words) {
    await this.press((await this.list(what)).getByRole("button", { name: words }));
  }

  cell(name) {
    const [, row, column] = /r(\d+)c(\d+)/.exec(name);
    return this.page.getByRole("gridcell", { name: `Row ${row}, column ${column},` });
  }

  async press(locator) {
    if (!this.hasTouch) return locator.click();
    await locator.scrollIntoViewIfNeeded();
    // A second tap in the same place must come too late to make a double tap.
    const [box, { box: last, time }] = [await locator.boundingBox(), this.lastTap ?? {}];
    if (last && holdsMiddle(last, box)) await sleep(Math.max(0, time + DOUBLE_MS - Date.now()));
    await locator.tap();
    this.lastTap = { box, time: Date.now() };
  }

  /** A double click or tap. Its halves are dated 150 ms apart, however slow the machine is. */
  async pressTwice(locator) {
    await locator.scrollIntoViewIfNeeded();
    if (this.hasTouch) await sleep(DOUBLE_MS);
    const box = await locator.boundingBox();
    const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const [browser, start] = [await this.page.context().newCDPSession(this.page), Date.now()];
    for (const clickCount of [1, 2]) {
      const timestamp = (start + (clickCount - 1) * 150) / 1000;
      const mouse = { ...point, button: "left", clickCount, timestamp };
      const [method, ...events] = this.hasTouch
        ? [
            "Input.dispatchTouchEvent",
            { type: "touchStart", touchPoints: [point], timestamp },
            { type: "touchEnd", touchPoints: [], timestamp },
          ]
        : [
            "Input.dispatchMouseEvent",
            { type: "mousePressed", ...mouse },
            { type: "mouseReleased", ...mouse },
          ];
      for (const event of events) await browser.send(method, event);
      await sleep(150);
    }
    this.lastTap = { box, time: Date.now() };
  }

  async middleOf(locator) {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Drags the mouse, or a finger, through some cells. */
  async drag(...cells) {
    const points = await Promise.all(cells.map((cell) => this.middleOf(this.cell(cell))));
    if (this.hasTouch) {
      const browser = await this.page.context().newCDPSession(this.page);
      const touch = (type, ...touchPoints) =>
        browser.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", points[0]);
      for (const point of points.slice(1)) await touch("touchMove", point);
      // A finger that leaves while moving starts a fling, and the next tap would only stop that.
      await sleep(150);
      await touch("touchEnd");
    } else {
      await this.page.mouse.move(points[0].x, points[0].y);
      await this.page.mouse.down();
      for (const { x, y } of points.slice(1)) await this.page.mouse.move(x, y);
      await this.page.mouse.up();
    }
  }

  async push(name, role = "button") {
    await this.press(this.page.getByRole(role, { name, exact: true }));
    if (role === "link") await this.arrives();
  }

  /** Waits until the page has started, shows the view of its address, and has opened any dialog. */
  arrives() {
    return this.page.waitForFunction(() => {
      const view = document.querySelector("nav [aria-current=page]")?.hash;
      const isBusy = document.querySelector("dialog:not([open]), main > .waiting");
      return view && (location.hash || "#play").startsWith(view) && !isBusy;
    });
  }

  async write(cell, digit) {
    await this.press(this.cell(cell));
    await this.push(String(digit));
  }

  /** What a screen reader is told of a cell, after its place. */
  hears(cell, words) {
    return expect(this.cell(cell)).toHaveAccessibleName(new RegExp(`column \\d+, ${words}$`));
  }

  board() {
    const digit = (cell) => cell.querySelector(".given, .entry:not(.placed)")?.textContent ?? ".";
    return this.page.evaluate(`[...document.querySelectorAll(".cell")].map(${digit}).join("")`);
  }

  sees(digits) {
    return expect.poll(() => this.board(), { intervals: [20] }).toBe(digits);
  }

  /** Pastes or drops some text, or a file of these bytes. */
  async give(how, content) {
    await this.arrives();
    return this.page.evaluate(
      ([how, content]) => {
        const data = new DataTransfer();
        if (typeof content === "string") data.setData("text/plain", content);
        else data.items.add(new File([new Uint8Array(content)], "puzzle"));
        const options = { clipboardData: data, dataTransfer: data, bubbles: true };
        document.body.dispatchEvent(
          new (how === "paste" ? ClipboardEvent : DragEvent)(how, options),
        );
      },
      [how, typeof content === "string" ? content : [...content]],
    );
  }

  /** No fault that axe-core knows, of any gravity, and nothing wider than the screen. */
  async findsItAccessible() {
    await this.arrives();
    await this.page.evaluate(`if (!window.axe) { ${axe.source} }`);
    const faults = await this.page.evaluate(async () => {
      for (const animation of document.getAnimations()) animation.finish();
      const { violations } = await window.axe.run({ resultTypes: ["violations"] });
      return violations.map(
        ({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`,
      );
    });
    expect(faults).toEqual([]);
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    expect(width).toBeLessThanOrEqual(this.page.viewportSize().width);
  }
}

/** Every test fails on an error in the page, or on a request to another site. */
export const test = base.extend({
  player: async ({ page, context, hasTouch, baseURL }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.stack));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on(
      "request",
      (request) => request.url().includes(baseURL) || faults.push(request.url()),
    );
    await use(new Player(page, hasTouch));
    expect(faults).toEqual([]);
  },
});
