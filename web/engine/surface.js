// Prints what the built package offers: its entry points, and its declarations without comments.

import { readFileSync } from "node:fs";

const text = (file) => readFileSync(new URL(file, import.meta.url), "utf8");

const index = text("dist/index.d.ts");
const modules = [...index.matchAll(/from "\.\/(\w+)\.js"/g)].map(([, name]) => name);
const declarations = [
  index,
  ...[...modules, "generated"].map((name) => text(`dist/${name}.d.ts`)),
].join("");
const lines = declarations.replace(/\/\*\*.*?\*\//gs, "").split("\n");

console.log(`entry points: ${Object.keys(JSON.parse(text("package.json")).exports).join(" ")}`);
console.log(lines.filter((line) => !/^\s*($|import |#private)/.test(line)).join("\n"));
