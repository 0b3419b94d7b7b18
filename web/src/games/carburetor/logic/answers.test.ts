/** Holds the page's sums to the answers of the Python rules. See tests/games/page_answers.py. */

import { describe, expect, test } from "vitest";
import type { Board, Choices, Fuel, Kind, Offer, Purchases, View } from "../models";
import { deedsOf, walksOf } from "./actions";
import answers from "./answers.json";
import * as constants from "./constants";
import { buyoutPrice, cleanYield, fuelForecast, fuelPrice, hasMonopoly, output } from "./economy";
import { around, readIsland } from "./island";
import { bill, openCells, recruitsOpen, tanksOf } from "./purchases";
import { attackFrom } from "./terrorists";
import { incomeOf, roomFor } from "./waste";

const board = answers.board as unknown as Board;
const island = readIsland(board);
const { FUELS } = constants;
const viewOf = (example: { view: unknown }) => example.view as View;
const choicesOf = (some: object) => ({ moves: [], offers: [], dumps: {}, ...some }) as Choices;

test("the printed figures", () => {
  expect({ ...constants }).toMatchObject(answers.figures);
  expect(constants.PLANTS).toEqual(answers.plants);
  expect(constants.ERAS).toHaveLength(answers.eras);
});

test("the island's cells and their neighbours", () => {
  const read = [...island.land].map(([cell, land]) => [
    cell,
    [land.terrain, land.peninsula, land.source ?? null],
  ]);
  expect(Object.fromEntries(read)).toEqual(answers.land);
  for (const [cell, beyond] of Object.entries(answers.across)) {
    expect(around(cell).map((each) => (island.land.has(each) ? each : null))).toEqual(beyond);
  }
});

describe.each(answers.turns)("a turn with $shows", (turn) => {
  const view = viewOf(turn);
  const walks = turn.walks as [prospector: number, near: string[], far: string[]][];

  test("fuel prices, now and in later eras", () => {
    expect(FUELS.map((fuel) => fuelPrice(view, fuel))).toEqual(turn.fuelPrices);
    for (const [fuel, marks] of Object.entries(turn.fuelMarks)) {
      expect(fuelForecast(board, view, fuel as Fuel)).toEqual(marks);
    }
  });

  test("outputs", () => {
    const sites = turn.outputs as [Kind, string, number][];
    expect(sites.map(([kind, cell]) => [kind, cell, output(island, view, kind, cell)])).toEqual(
      sites,
    );
  });

  test("clean yields", () => {
    expect(view.players.map((_, seat) => cleanYield(island, view, seat))).toEqual(turn.cleanYields);
  });

  test("the monopoly", () => {
    expect([buyoutPrice(view, view.current), hasMonopoly(view)]).toEqual([
      turn.buyout,
      turn.monopoly,
    ]);
  });

  test("walks", () => {
    for (const [prospector, near, far] of walks) {
      const offers = near.map((to) => ({ action: { type: "move", prospector, to }, price: 0 }));
      const found = [...walksOf(island, view, choicesOf({ offers }), prospector)];
      const taking = (count: number) =>
        found.flatMap(([cell, steps]) => (steps.length === count ? cell : [])).sort();
      expect([taking(1), taking(2)]).toEqual([near, far]);
    }
  });

  test("the actions shown to a player who can pay for none", () => {
    const named = ({ action, price }: Offer) => JSON.stringify({ ...action, beside: 0, price });
    const hasSite = ({ action }: Offer) =>
      action.type !== "build" || action.kind !== "fusion" || action.beside!.length > 0;
    const shown = walks.flatMap(([prospector]) => deedsOf(island, view, choicesOf({}), prospector));
    expect(new Set(shown.filter(hasSite).map(named))).toEqual(
      new Set((turn.works as Offer[]).map(named)),
    );
  });

  test("purchases", () => {
    const open = openCells(island, view);
    expect([...island.land.keys()].filter((cell) => !open.includes(cell)).sort()).toEqual(
      turn.closed,
    );
    const rooms = tanksOf(board, view).map(({ cell, room }) => [cell, room]);
    expect(Object.fromEntries(rooms)).toEqual(turn.rooms);

    for (const [cash, basket, cost] of turn.purchases as [number, Purchases, number | null][]) {
      const players = view.players.with(view.current, { ...view.players[view.current]!, cash });
      const may = (bought: Partial<Purchases>) =>
        recruitsOpen({ ...view, players }, { ...basket, ...bought });
      if (cost !== null) expect(bill(view, basket)).toBe(cost);
      // The player may pick the two in either order.
      const none = may({ ransom: [], hire: null });
      const ransomFirst =
        (!basket.ransom.length || none.ransom) && (!basket.hire || may({ hire: null }).hire);
      const hireFirst =
        (!basket.hire || none.hire) && (!basket.ransom.length || may({ ransom: [] }).ransom);
      expect([ransomFirst, hireFirst]).toEqual([cost !== null, cost !== null]);
    }
  });
});

test.each(answers.attacks)("a terrorist's move: $shows", (example) => {
  for (const [cell, told] of Object.entries(example.attacks)) {
    const attack = attackFrom(island, viewOf(example), cell);
    const destroys = attack?.plant?.kind ?? null;
    expect(attack && { to: attack.to, destroys, caught: attack.caught }).toEqual(told);
  }
});

test.each(answers.burns)("burning with $shows", (example) => {
  const [view, choices] = [viewOf(example), choicesOf({ dumps: example.dumps })];
  expect(incomeOf(view, example.burns)).toBe(example.income);
  for (const [plant, full] of Object.entries(example.full)) {
    const room = roomFor(view, choices, example.burns, plant);
    expect(choices.dumps[plant]!.filter((cell) => !room.includes(cell))).toEqual(full);
  }
});
