export { compileEngine, Engine } from "./engine.js";
export { ClewdokuError, type ErrorCode } from "./error.js";
export { Printer } from "./printer.js";
export type * from "./types.js";
