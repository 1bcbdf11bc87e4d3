// Firefox and WebKit as Debian has them, which Playwright cannot drive. Both speak plain WebDriver.

import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";

/** The key under which WebDriver gives an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

export const BROWSERS = {
  Firefox: {
    command: (port) => ["geckodriver", "--port", port, "--websocket-port", 0],
    capabilities: { "moz:firefoxOptions": { args: ["-headless"] } },
  },
  // It has no headless mode.
  WebKit: {
    command: (port) => ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export class Browser {
  #driver;
  #url;

  async start({ command, capabilities }) {
    const port = await freePort();
    const [program, ...args] = command(port).map(String);
    // In a group of its own, so that all that it starts can be ended with it.
    this.#driver = spawn(program, args, { detached: true, stdio: "ignore" });
    await once(this.#driver, "spawn");
    this.#url = `http://127.0.0.1:${port}`;
    await expect(() => this.#send("GET", "/status")).toPass({ intervals: [100], timeout: 30_000 });
    const wanted = { capabilities: { alwaysMatch: capabilities } };
    this.#url += `/session/${(await this.#send("POST", "/session", wanted)).sessionId}`;
    await this.#send("POST", "/timeouts", { implicit: 30_000 });
  }

  async stop() {
    if (!this.#driver?.pid) return;
    await this.#send("DELETE", "").catch(() => undefined);
    process.kill(-this.#driver.pid);
  }

  goTo(url) {
    return this.#send("POST", "/url", { url });
  }

  /** Firefox's driver has only the hard reload, which goes round a service worker. */
  async reload() {
    const loadedAt = () => this.evaluate(() => performance.timeOrigin);
    const before = await loadedAt();
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await expect(async () => expect(await loadedAt()).toBeGreaterThan(before + 10)).toPass({
      intervals: [100],
    });
  }

  /** The value of a function in the page. */
  evaluate(action, ...args) {
    return this.#send("POST", "/execute/sync", {
      script: `return (${action})(...arguments)`,
      args,
    });
  }

  /** Waits for an element, by an XPath. */
  async find(value) {
    return (await this.#send("POST", "/element", { using: "xpath", value }))[ELEMENT];
  }

  async click(path) {
    await this.#send("POST", `/element/${await this.find(path)}/click`, {});
  }

  type(keys) {
    const strokes = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
    const keyboard = { type: "key", id: "keyboard", actions: [...keys].flatMap(strokes) };
    return this.#send("POST", "/actions", { actions: [keyboard] });
  }

  async screenshot() {
    return Buffer.from(await this.#send("GET", "/screenshot"), "base64");
  }

  async #send(method, path, body) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(this.#url + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.message}`);
    return value;
  }
}
