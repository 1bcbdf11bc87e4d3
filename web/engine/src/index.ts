export { compileEngine, Engine } from "./engine.js";
export { ClewdokuError } from "./mailbox.js";
export { Printer } from "./printer.js";
export type * from "./types.js";
