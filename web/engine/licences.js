// Prints the notices of all that is compiled into a crate: node licences.js CRATE TARGET
// The target may be `all`. The npm package and the Python package both ship the result.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const [crate, target] = process.argv.slice(2);

function cargo(words) {
  return execFileSync("cargo", [...words.split(" "), "--locked"], {
    maxBuffer: 1 << 26,
  }).toString();
}

const linked = cargo(`tree -p ${crate} --target ${target} -e normal,no-proc-macro`);
const platform = target === "all" ? "" : ` --filter-platform ${target}`;
const { packages } = JSON.parse(cargo(`metadata --format-version 1${platform}`));

const text = (file) => readFileSync(file, "utf8").trim();
const ours = (file) => text(new URL(`../../${file}`, import.meta.url));
const users = new Map([
  [ours("NOTICE"), ["Credits"]],
  [ours("LICENSE-MIT"), ["Clewdoku, under either licence"]],
  [ours("LICENSE-APACHE"), ["Clewdoku, under either licence", "the font Noto Sans"]],
]);
for (const { name, version, source, authors, license, manifest_path: manifest } of packages) {
  if (!source || !linked.includes(` ${name} v${version}`)) continue;
  const files = readdirSync(dirname(manifest)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const mit = files.filter((file) => /mit/i.test(file) && !license.includes("AND"));
  const texts = (mit.length > 0 ? mit : files).map((file) => text(join(dirname(manifest), file)));
  const bare = `By ${authors.join(", ") || "its authors"}, under ${license}.`;
  for (const notice of texts.length > 0 ? texts : [bare]) {
    users.set(notice, [...new Set(users.get(notice)).add(name)]);
  }
}

const sections = [...users].map(([notice, names]) => `## ${names.join("; ")}\n\n${notice}\n`);
process.stdout.write(sections.join("\n").replaceAll("\r", ""));
