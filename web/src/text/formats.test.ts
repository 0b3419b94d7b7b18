import { expect, test } from "vitest";
import { formats } from "./formats";

const { countdown, duration, ago } = formats("en-GB");

test("a clock shows its two largest units", () => {
  const faces = [0, 67, 3599, 3780, 86_399, 86_400, 190_000].map((left) => countdown(left, "d"));
  expect(faces).toEqual(["0:00", "1:07", "59:59", "1 h 03", "23 h 59", "1 d", "2 d 4 h"]);
});

test("a time per turn is never rounded", () => {
  expect([90, 60, 7200, 259_200].map(duration)).toEqual([
    "90 seconds",
    "1 minute",
    "2 hours",
    "3 days",
  ]);
});

test("less than a minute ago, or a clock that is slightly ahead, is now", () => {
  expect([-1, 59, 150].map(ago)).toEqual(["now", "now", "2 minutes ago"]);
});
