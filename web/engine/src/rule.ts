/**
 * The text of a rule, for the `text` of some `Rules`: its kind, its numbers, then its cells. A cell is
 * a row and a column from 0. The call that takes the rule checks it.
 */
export function rule(kind: string, ...parts: (number | [row: number, column: number][])[]): string {
  const field = (part: (typeof parts)[number]): string =>
    typeof part === "number"
      ? String(part)
      : part.map(([row, column]) => `r${row + 1}c${column + 1}`).join("-");
  return [kind, ...parts.map(field)].join(":");
}
