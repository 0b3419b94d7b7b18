/** What a prepared move would do, so that the table can show it at once. The server still judges. */

import {
  type Ambassador,
  type Board,
  buildingOf,
  type City,
  type Colour,
  FULL_STOCK,
  type Move,
  type MoveOf,
  RESOURCES,
  type Resource,
  type Tokens,
  tokensOf,
  type View,
} from "./shapes";

export const GRETA_IMPACT = -3;
export const AMBASSADOR_POINTS = 5;
export const COLLECTIONS: Record<Exclude<Ambassador, "greta">, [Colour, number]> = {
  amanda: ["pink", 3],
  cesar: ["yellow", 3],
  honore: ["blue", 2],
};
export const RATES: { give: Resource; given: number; get: Resource; got: number }[] = [
  { give: "gold", given: 1, get: "energy", got: 2 },
  { give: "gold", given: 2, get: "life", got: 1 },
  { give: "life", given: 1, get: "gold", got: 1 },
  { give: "energy", given: 2, get: "gold", got: 1 },
];

export const minus = (a: Tokens, b: Tokens) => a.map((count, i) => Math.max(count - b[i]!, 0));
const plus = (a: Tokens, b: Tokens) => a.map((count, i) => Math.min(count + b[i]!, FULL_STOCK));
export const only = (resource: Resource, count: number) =>
  RESOURCES.map((each) => (each === resource ? count : 0));
export const sum = (tokens: Tokens) => tokens.reduce((total, count) => total + count);
const stockPoints = (stock: Tokens) => 2 * stock[0]! + stock[1]!;

export interface Forecast {
  stock: Tokens;
  gauge: number;
  score: number;
  losesGreta: boolean;
  /** Set if the move ends the game. */
  finish?: "win" | "tie" | "lose";
}

export function lotsOf({ give, get, lots = 1 }: MoveOf<"exchange">): [Tokens, Tokens] {
  const { given, got } = RATES.find((rate) => rate.give === give && rate.get === get)!;
  return [only(give, given * lots), only(get, got * lots)];
}

/** What the stock must pay for a card, and the purchase's whole impact. */
export function price(board: Board, card: number, helper?: number | null) {
  const { cost, impact } = buildingOf(board, card);
  if (helper == null) return { due: tokensOf(cost), impact };
  const help = buildingOf(board, helper);
  return { due: minus(tokensOf(cost), tokensOf(help.income)), impact: impact + help.impact };
}

/** The helper with which a city comes nearest to paying for a card, and what it then lacks. */
export function shortfall(board: Board, city: City, card: number) {
  return [null, ...city.buildings]
    .map((helper) => ({ helper, missing: minus(price(board, card, helper).due, city.stock) }))
    .reduce((least, each) => (sum(each.missing) < sum(least.missing) ? each : least));
}

function finishOf(view: View, score: number, impact: number): Forecast["finish"] {
  const leads = view.scores
    .filter((_, seat) => seat !== view.mayor)
    .map((rival) => score - rival.total || rival.impact - impact);
  const least = Math.min(...leads);
  if (least === 0) return "tie";
  return least > 0 ? "win" : "lose";
}

export function forecast(board: Board, view: View, move: Move): Forecast {
  const city = view.cities[view.mayor]!;
  const before = view.scores[view.mayor]!;
  const outcome = (stock: Tokens, impact = 0, points = 0): Forecast => ({
    stock,
    gauge: Math.max(view.gauge + impact, 0),
    score: before.total + stockPoints(stock) - stockPoints(city.stock) + points,
    losesGreta: false,
  });

  if (move.type === "buy") {
    const card = view.market[move.slot]!.at(-1)!;
    const { due, impact } = price(board, card, move.helper);
    const building = buildingOf(board, card);
    const total = before.impact + building.impact;
    const losesGreta = city.ambassadors.includes("greta") && total > GRETA_IMPACT;
    const points = building.points - (losesGreta ? AMBASSADOR_POINTS : 0);
    const after = { ...outcome(minus(city.stock, due), impact, points), losesGreta };
    const last = city.buildings.length + 1 >= view.target;
    return last ? { ...after, finish: finishOf(view, after.score, total) } : after;
  }
  if ((move.type === "collect" || move.type === "innovate") && move.building != null) {
    const { income, impact } = buildingOf(board, move.building);
    return outcome(plus(city.stock, tokensOf(income)), impact);
  }
  if (move.type === "exchange") {
    const [given, got] = lotsOf(move);
    return outcome(plus(minus(city.stock, given), got));
  }
  return outcome(city.stock, 0, move.type === "claim" ? AMBASSADOR_POINTS : 0);
}
