/**
 * A puzzle has no solution or several, a player has made mistakes, the budget ran out, or something
 * is wrong with an argument. A later release may add codes.
 */
export type ErrorCode = "none" | "multiple" | "mistakes" | "gave-up" | "bad-input";

/** Why a call has no answer. */
export class ClewdokuError extends Error {
  override name = "ClewdokuError";
  readonly code: ErrorCode;

  constructor(message: string, code: ErrorCode = "bad-input") {
    super(message);
    this.code = code;
  }
}
