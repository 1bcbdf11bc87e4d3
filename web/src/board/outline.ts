// A long step on the board, as far as one of its lines.

import type { Candidate, Cell, Layout, ProofLine, Step } from "clewdoku";

function names({ cells, digits }: ProofLine, { cell, digit }: Candidate): boolean {
  return cells.includes(cell) && digits.includes(digit);
}

/** What the lines up to `index` have named, with that line's own cells and houses tinted. */
export function upToLine(step: Step, index: number | undefined, layout: Layout): Step {
  const line = step.outline[index ?? -1];
  if (index === undefined || !line || index === step.outline.length - 1) return step;
  // What holds only within an inner supposition is no part of the picture.
  const said = step.outline.slice(0, index + 1).filter(({ depth }) => depth === 0);
  const isSaid = (candidate: Candidate): boolean => said.some((line) => names(line, candidate));
  const { candidates, cells, links } = step.highlights;
  const shown = candidates.filter(isSaid);

  const [[cell], [digit]] = [line.cells, line.digits];
  const isAboutOne = line.cells.length === 1 && line.digits.length === 1;
  if (isAboutOne && cell !== undefined && digit && !shown.some((one) => names(line, one))) {
    shown.push({ cell, digit, role: "special" });
  }
  const roleOf = (cell: Cell) => cells.find((one) => one.cell === cell)?.role ?? "special";
  const houses = layout.houses.filter(({ name }) => line.houses.includes(name));
  return {
    ...step,
    placements: [],
    eliminations: [],
    highlights: {
      houses: houses.map(({ name, cells }) => ({ name, cells, role: "main" })),
      cells: line.cells.map((cell) => ({ cell, role: roleOf(cell) })),
      candidates: shown,
      links: links.filter(({ from, to }) => from.some(isSaid) && to.some(isSaid)),
    },
  };
}
