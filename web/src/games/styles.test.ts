/** A game's styles stay loaded when the player moves on, so none may fit another game's markup. */

import { expect, test } from "vitest";

const SOURCES = import.meta.glob<string>("/src/**/*.{tsx,css}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const gameOf = (file: string) => file.match(/\/games\/(\w+)\//)?.[1];
const GAMES = new Set(Object.keys(SOURCES).flatMap((file) => gameOf(file) ?? []));

const found = (game: string, ending: string, pattern: RegExp) =>
  Object.entries(SOURCES)
    .filter(([file]) => gameOf(file) === game && file.endsWith(ending))
    .flatMap(([, source]) => source.match(pattern) ?? []);
const classesIn = (game: string) =>
  new Set(found(game, ".tsx", /(?<=class=\{?["`])[\w -]+/g).flatMap((names) => names.split(" ")));

test.each([...GAMES])("the styles of %s fit no other game", (game) => {
  const selectors = found(game, ".css", /(?<=^ {0,2})\.[^{,]+/gm);
  expect(selectors).not.toEqual([]);
  const others = [...GAMES].filter((other) => other !== game).map(classesIn);
  const fits = (selector: string, classes: Set<string>) =>
    selector.match(/(?<=\.)[a-z][\w-]*/g)!.every((name) => classes.has(name));
  const leaks = selectors.filter((selector) => others.some((classes) => fits(selector, classes)));
  expect(leaks).toEqual([]);
});
