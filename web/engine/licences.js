// Writes dist/licences.txt: the notices of all that is compiled into the modules.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const TARGET = "wasm32-unknown-unknown";

function cargo(words) {
  return execFileSync("cargo", [...words.split(" "), "--locked"], {
    maxBuffer: 1 << 26,
  }).toString();
}

const linked = cargo(`tree -p clewdoku-wasm --target ${TARGET} -e normal,no-proc-macro`);
const { packages } = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`));

const text = (file) => readFileSync(file, "utf8").trim();
const ours = ["MIT", "APACHE"].map((name) => new URL(`../../LICENSE-${name}`, import.meta.url));
const users = new Map(ours.map((file) => [text(file), ["Clewdoku, under either licence"]]));
for (const { name, version, source, license, manifest_path: manifest } of packages) {
  if (!source || !linked.includes(` ${name} v${version}`)) continue;
  const files = readdirSync(dirname(manifest)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const mit = files.filter((file) => /mit/i.test(file) && !license.includes("AND"));
  const texts = (mit.length > 0 ? mit : files).map((file) => text(join(dirname(manifest), file)));
  for (const notice of texts.length > 0 ? texts : [license]) {
    users.set(notice, [...(users.get(notice) ?? []), `${name} ${version}`]);
  }
}
users.get(text(ours[1])).push("the font Noto Sans, copyright Google");

const model = "Learnt from MNIST (LeCun, Cortes and Burges, CC BY-SA 3.0), and from open fonts.";
users.set(model, ["The model of digits"]);

const sections = [...users].map(([notice, names]) => `## ${names.join("; ")}\n\n${notice}\n\n`);
writeFileSync(new URL("dist/licences.txt", import.meta.url), sections.join(""));
