import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

/** The browser itself then sees to it that nothing is sent anywhere, and that no text is run. */
const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; object-src 'none'; " +
  "base-uri 'none'; form-action 'none'";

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
  plugins: [finishSite()],
});
