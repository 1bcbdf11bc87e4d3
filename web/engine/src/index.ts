export { BoardEngine } from "./board.js";
export { compileEngine, Engine } from "./engine.js";
export { ClewdokuError } from "./error.js";
export { Printer } from "./printer.js";
export { rule } from "./rule.js";
export { Scanner, type Pixels, type Scan } from "./scanner.js";
export type * from "./types.js";
