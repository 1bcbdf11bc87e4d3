export const EASY =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/** Near its end, with an XY-wing as the next step. */
export const STUCK =
  "..4219367173865294..63741854..9.7613.396.1478761483529.47132.566.2.48.3131..96.42";
export const EXPERT =
  "..3......4.6..912..9.....6.............32.4...8...4.37..1.....857..6....86...53..";
/** Its two solutions differ in r4c6, r4c9, r5c6 and r5c9. */
export const TWO_WAYS = SOLUTION.replace("859761423426853791", "85976.42.42685.79.");
/** Its first digit takes many steps, each with much to read. */
export const HARDEST =
  "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";
