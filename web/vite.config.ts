import { Engine, type Wish } from "clewdoku";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The browser itself then sees to it that nothing is sent anywhere, and that no text is run. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob:; " +
  "object-src 'none'; base-uri 'none'; form-action 'none'";

/** A newcomer gets one of these: what New makes if nothing is changed. */
const FIRST_WISH: Wish = { level: "easy", clues: [36, 81], generator: 1 };
const FIRST_GAMES = 32;

/** Asks the engine now for what the first board would otherwise need all of it for. */
function prepare(): Plugin {
  const name = "virtual:prepared";
  return {
    name: "prepare",
    resolveId: (id) => (id === name ? `\0${name}` : undefined),
    async load(id) {
      if (id !== `\0${name}`) return undefined;
      const [engine, wish] = [await Engine.load(), FIRST_WISH];
      const firstGames = Array.from({ length: FIRST_GAMES }, (_, index) => {
        const seed = String(index + 1001);
        return { puzzle: engine.generate({ ...wish, seed }), wish, seed };
      });
      return Object.entries({ catalogue: engine.catalogue(), firstGames })
        .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
        .join("\n");
    },
  };
}

function finishSite(): Plugin {
  return {
    name: "finish-site",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    ],
    writeBundle() {
      // Vite's list lacks what the worker imports, and what is in the modules.
      const unlisted = ["engine/dist/licences.txt", "node_modules/fzstd/LICENSE"];
      const licences = [...unlisted, "dist/licences.txt"];
      writeFileSync("dist/licences.txt", licences.map((file) => readFileSync(file)).join("\n"));

      const paths = readdirSync("dist", { recursive: true, encoding: "utf8" }).sort();
      const files = paths.filter((path) => statSync(`dist/${path}`).isFile());
      const hash = createHash("sha256");
      for (const file of files) hash.update(readFileSync(`dist/${file}`));
      const urls = files.map((file) => (file === "index.html" ? "./" : file.replaceAll("\\", "/")));
      const list = `const BUILD = "${hash.digest("hex")}";\nconst FILES = ${JSON.stringify(urls)};\n`;
      writeFileSync("dist/offline.js", list + readFileSync("src/offline.js", "utf8"));
    },
  };
}

export default defineConfig({
  // The site works from any directory of any host.
  base: "./",
  build: { assetsInlineLimit: 0, license: { fileName: "licences.txt" } },
  worker: { format: "es" },
  plugins: [prepare(), finishSite()],
});
