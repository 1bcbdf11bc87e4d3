import type { ErrorCode } from "./types.js";

/**
 * Why a call has no answer: a puzzle has no solution or several, a player has made mistakes, the
 * budget ran out, or something is wrong with an argument.
 */
export class ClewdokuError extends Error {
  override name = "ClewdokuError";
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = "bad-input") {
    super(message);
    this.code = code;
  }
}
