/** What a prospector can do on its cell, and where it can walk. */

import type { Action, Choices, Kind, View } from "../models";
import { BRIBE_FACTOR, CLEANING, KIDNAP, KINDS, PLANTS } from "./constants";
import { plantOn, span } from "./economy";
import { around, type Island } from "./island";
import { openCells } from "./purchases";

export type Work = Exclude<Action, { type: "move" }>;

/** An action that suits a prospector's cell, whether or not the player can pay for it. */
export interface Deed {
  action: Work;
  price: number;
  kind?: Kind;
  /** The legal ways to do it: none, one, or for fusion one for each site. */
  ways: Action[];
}

/** Whether two actions differ at most in a fusion plant's site. */
export const alike = (a: Action, b: Action) =>
  a.type === b.type &&
  a.prospector === b.prospector &&
  (a.type !== "build" || a.kind === (b as typeof a).kind) &&
  (a.type !== "kidnap" || a.seat === (b as typeof a).seat);

export function deedsOf(island: Island, view: View, choices: Choices, prospector: number): Deed[] {
  const cell = view.players[view.current]!.prospectors[prospector]!;
  const [land, plant, heap] = [island.land.get(cell)!, plantOn(view, cell), view.waste[cell]];
  const deeds: Deed[] = [];
  function add(action: Work, price: number, kind?: Kind) {
    const ways = choices.offers.filter((offer) => alike(offer.action, action));
    deeds.push({
      action,
      price: ways[0]?.price ?? price,
      kind,
      ways: ways.map((way) => way.action),
    });
  }

  if (plant?.owner === view.current) {
    add({ type: "demolish", prospector }, PLANTS[plant.kind].demolish, plant.kind);
  } else if (plant) {
    add({ type: "bribe", prospector }, BRIBE_FACTOR * PLANTS[plant.kind].build, plant.kind);
  } else if (heap) {
    add({ type: "clean", prospector }, CLEANING[heap.kind]);
  } else if (!land.source) {
    for (const kind of KINDS.filter((each) => PLANTS[each].terrain === land.terrain)) {
      const beside = kind === "fusion" ? likeliestSite(island, view, cell) : [];
      add({ type: "build", prospector, kind, beside }, PLANTS[kind].build, kind);
    }
  }
  if (land.source) add({ type: "mine", prospector }, 0);
  view.players.forEach(({ prospectors }, seat) => {
    const there = prospectors.some((spot) => span(view, cell).includes(spot));
    if (there && seat !== view.current) add({ type: "kidnap", prospector, seat }, KIDNAP);
  });
  return deeds;
}

/** Two free plain cells for fusion if there are any, so that a refusal gives the true cause. */
function likeliestSite(island: Island, view: View, cell: string): string[] {
  const free = (each: string) => {
    const land = island.land.get(each);
    return land?.terrain === "plain" && !land.source && !plantOn(view, each) && !view.waste[each];
  };
  const ring = around(cell);
  return ring.map((one, side) => [one, ring.at(side - 1)!]).find((pair) => pair.every(free)) ?? [];
}

/**
 * The cells that a prospector can reach with the actions that it has left, and the steps to each.
 * A walk may end on a terrorist, but never passes one.
 */
export function walksOf(island: Island, view: View, choices: Choices, prospector: number) {
  const walks = new Map<string, string[]>();
  for (const { action } of choices.offers) {
    if (action.type === "move" && action.prospector === prospector)
      walks.set(action.to, [action.to]);
  }
  if (view.actions_left[prospector]! < 2) return walks;
  const home = span(view, view.players[view.current]!.prospectors[prospector]!);
  const open = new Set(openCells(island, view));
  for (const via of [...walks.keys()].filter((cell) => !view.terrorists.includes(cell))) {
    for (const to of span(view, via).flatMap(around)) {
      const fresh = !walks.has(to) && !home.includes(to) && !span(view, via).includes(to);
      if (open.has(to) && fresh) walks.set(to, [via, to]);
    }
  }
  return walks;
}
