import { expect, test } from "vitest";
import { joinSteps } from "./steps";

function joined(steps: [number, number][], chosen = steps.map((_, step) => step)) {
  const points = Array.from({ length: 6 }, (_, x): [number, number] => [x, 0]);
  return joinSteps({ points, steps }, chosen).map((line) => line.map(([x]) => x).join(""));
}

// biome-ignore format: one road a line reads better than one number a line
const FORK: [number, number][] = [[1, 2], [1, 0], [2, 3], [4, 2], [4, 5]];

test("lines end at forks, whichever way their steps point", () => {
  expect(joined(FORK)).toEqual(["012", "23", "542"]);
});

test("a branch that is not chosen makes no fork", () => {
  expect(joined(FORK, [0, 1, 2])).toEqual(["0123"]);
});

test("a ring closes", () => {
  // biome-ignore format: as above
  expect(joined([[0, 1], [1, 2], [2, 0]])).toEqual(["1201"]);
});
