/** No text is missing in a language or for a code of the server's, and none is left unused. */

import { describe, expect, test, vi } from "vitest";

vi.stubGlobal("navigator", { languages: [] });

const PAGE = import.meta.glob<string>(["/src/**/*.{ts,tsx}", "!**/*.test.ts"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const SERVER = import.meta.glob<string>("../../../{games,geo,server}/**/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});
const MODULES = import.meta.glob<Record<string, unknown>>(["/src/**/*.ts", "!**/*.test.ts"]);

const declaring = (name: string) =>
  Object.keys(PAGE).filter((file) =>
    new RegExp(`^(export )?const ${name}\\b`, "m").test(PAGE[file]!),
  );
const under = (files: Record<string, string>, wanted: (file: string) => boolean) =>
  Object.entries(files)
    .flatMap(([file, source]) => (wanted(file) ? source : []))
    .join("\n");
const gameOf = (file: string) => file.match(/\/games\/(\w+)\//)?.[1];
const frenchOf = (file: string) => file.replace(/\/en\.ts$/, "/fr.ts");
const load = async (file: string, language: string) => (await MODULES[file]!())[language];

/** The path of every text. A function is one text, and the shared number formats are none. */
function paths(value: unknown, path: string[] = []): string[][] {
  if (path[0] === "format") return [];
  if (typeof value !== "object" || value === null) return value === undefined ? [] : [path];
  return Object.entries(value).flatMap(([key, part]) => paths(part, [...path, key]));
}

/** Every name that some code reads as a property, takes apart, or holds as a string. */
function namesRead(source: string) {
  const reads = /[.](\w+)|["'`]([\w-]+)["'`]|[{,]\s*(\w+)\s*(?=[,}])/g;
  return new Set([...source.matchAll(reads)].map((match) => match[1] ?? match[2] ?? match[3]));
}

describe.each(declaring("en"))("%s", (file) => {
  test("has the same texts in French", async () => {
    const [en, fr] = [await load(file, "en"), await load(frenchOf(file), "fr")];
    const listed = (texts: unknown) =>
      paths(texts)
        .map((path) => path.join("."))
        .sort();
    expect(listed(en), "a catalogue must export `en` and `fr`").not.toEqual([]);
    expect(listed(fr)).toEqual(listed(en));
  });

  test("has no unused text", async () => {
    const game = gameOf(file);
    const isNear = (other: string) => !game || (gameOf(other) ?? game) === game;
    const isReader = (other: string) => isNear(other) && other !== frenchOf(file);
    const read = namesRead(under(PAGE, isReader) + under(SERVER, isNear));
    const unused = paths(await load(file, "en")).filter((path) =>
      path.some((key) => !read.has(key) && !/^\d+$/.test(key)),
    );
    expect(unused.map((path) => path.join("."))).toEqual([]);
  });
});

const CODES = {
  events: /(?:Event\(\s*code=|tell\(\s*)"(\w+)"/g,
  refusals: /(?:IllegalMove\(\s*|against\([^,]+,\s*)"(\w+)"/g,
};

describe.each([...new Set(declaring("en").flatMap((file) => gameOf(file) ?? []))])("%s", (game) => {
  test.each(Object.entries(CODES))("words all its %s", async (kind, pattern) => {
    const own = (await load(`/src/games/${game}/text/en.ts`, "en")) as Record<string, object>;
    const shell = (await load("/src/text/en.ts", "en")) as { problems: object };
    const source = under(SERVER, (file) => gameOf(file) === game);
    const codes = [...source.matchAll(pattern)].map((match) => match[1]!);
    expect(codes).not.toEqual([]);
    expect(codes.filter((code) => !(code in own[kind]! || code in shell.problems))).toEqual([]);
  });
});
