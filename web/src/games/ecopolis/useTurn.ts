import { useState } from "preact/hooks";
import { type Forecast, forecast, price, sum } from "./forecast";
import type { EcopolisMatch, Move, MoveOf } from "./shapes";

/** The move being prepared, which every part of the table shows and may change. */
export interface Turn {
  draft: Move | null;
  after: Forecast | null;
  legal<Type extends Move["type"]>(type: Type): MoveOf<Type>[];
  isLegal(move: Move): boolean;
  isDraft(move: Move): boolean;
  /** Prepare a legal move, or have the server say which rule this one breaks. */
  choose(move: Move): void;
  /** Play a legal move at once. */
  commit(move: Move): void;
  /** The cheapest legal way to buy from a slot. */
  purchase(slot: number): MoveOf<"buy"> | undefined;
}

const keyOf = (move: Move) => JSON.stringify(Object.entries(move).sort());

export function useTurn(match: EcopolisMatch): Turn {
  const { board, view, choices, position } = match;
  const moment = `${position.seat} ${position.decision}`;
  const [prepared, prepare] = useState<{ moment: string; move: Move } | null>(null);
  const draft = prepared?.moment === moment ? prepared.move : null;
  const moves = choices?.moves ?? [];
  const keys = new Set(moves.map(keyOf));
  const isLegal = (move: Move) => keys.has(keyOf(move));
  const legal = <Type extends Move["type"]>(type: Type) =>
    moves.filter((move) => move.type === type) as MoveOf<Type>[];

  function dearness({ slot, helper }: MoveOf<"buy">) {
    const { due, impact } = price(board, view.market[slot]!.at(-1)!, helper);
    // Fewest tokens first, then the least warming.
    return 100 * sum(due) + impact;
  }

  function refuse(move: Move) {
    if (choices) match.explain(move);
  }

  return {
    draft,
    after: draft && forecast(board, view, draft),
    legal,
    isLegal,
    isDraft: (move) => draft !== null && keyOf(draft) === keyOf(move),
    choose(move) {
      if (!isLegal(move)) return refuse(move);
      match.notify(null);
      prepare({ moment, move });
    },
    commit: (move) => (isLegal(move) ? match.play(move) : refuse(move)),
    purchase: (slot) =>
      legal("buy")
        .filter((move) => move.slot === slot)
        .sort((a, b) => dearness(a) - dearness(b))[0],
  };
}
