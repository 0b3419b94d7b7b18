import type { Sheet } from "../api/types";
import type { XY } from "./paper";

type Roads = Pick<Sheet, "points" | "steps">;

export function stepEnds({ points, steps }: Roads, step: number): [XY, XY] {
  const [a, b] = steps[step]!;
  return [points[a]!, points[b]!];
}

export function stepMiddle(roads: Roads, step: number): XY {
  const [a, b] = stepEnds(roads, step);
  return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
}

export const stepsWhere = (roads: Roads, keep: (a: number, b: number, step: number) => boolean) =>
  roads.steps.flatMap(([a, b], step) => (keep(a, b, step) ? [step] : []));

/** Join steps into lines that run from fork to fork, which draw faster and with clean bends. */
export function joinSteps({ points, steps }: Roads, chosen: readonly number[]): XY[][] {
  const meeting = new Map<number, number[]>();
  for (const step of chosen) {
    for (const end of steps[step]!) meeting.set(end, [...(meeting.get(end) ?? []), step]);
  }
  const left = new Set(chosen);

  function onwardFrom(start: number): number[] {
    const chain = [start];
    for (let point = start; meeting.get(point)!.length === 2; chain.push(point)) {
      const step = meeting.get(point)!.find((candidate) => left.has(candidate));
      if (step === undefined) break;
      left.delete(step);
      const [a, b] = steps[step]!;
      point = a === point ? b : a;
    }
    return chain;
  }

  const lines: XY[][] = [];
  for (const step of left) {
    left.delete(step);
    const [a, b] = steps[step]!;
    lines.push([...onwardFrom(a).reverse(), ...onwardFrom(b)].map((point) => points[point]!));
  }
  return lines;
}
