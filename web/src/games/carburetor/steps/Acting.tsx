import { useState } from "preact/hooks";
import { usePreparedMove } from "../../../match/preparedMove";
import { Icon, PlantGlyph, PlantPiece } from "../art/pieces";
import { Prospector } from "../art/players";
import { Arrow, type Target, Targets } from "../board/IslandMap";
import { alike, type Deed, deedsOf, walksOf } from "../logic/actions";
import { gain, hasMonopoly, sum } from "../logic/economy";
import { bill, openCells, tanksOf } from "../logic/purchases";
import type { Action, Move } from "../models";
import { useCarburetorText } from "../text";
import { Newcomer, quietTargets } from "./Placing";
import { type Recruit, Shopping } from "./Shopping";
import { Confirm, Step, type StepProps } from "./Step";
import { usePurchases } from "./usePurchases";

const act = (...actions: Action[]): Move => ({ type: "act", actions });

/** What the player has prepared since the last move. */
interface Prepared {
  /** The cell to walk to. */
  goal?: string;
  /** A cell is being picked for this. */
  recruit?: Recruit;
  /** The sites for a fusion plant, with the one on show first. */
  sites?: Action[];
  hinted?: Action;
}

/** Act with each prospector, then buy and end the turn. */
export function Acting({ match, island, choices }: StepProps) {
  const text = useCarburetorText();
  const { board, view, position } = match;
  const crew = view.players[view.current]!.prospectors;
  const [picked, pick] = useState(0);
  const [kept, keep] = useState<Prepared & { decision?: string | null }>({});
  const prepared: Prepared = kept.decision === position.decision ? kept : {};
  const revise = (changes: Prepared) => keep({ decision: position.decision, ...changes });
  const [purchases, changePurchases] = usePurchases(board, view, choices);
  const winning = hasMonopoly(view);

  // A prospector that has just used its last action hands over to the next.
  const prospector = view.actions_left[picked] ? picked : view.actions_left.findIndex(Boolean);
  const here = crew[prospector];
  const walks = here ? walksOf(island, view, choices, prospector) : new Map<string, string[]>();
  const deeds = here ? deedsOf(island, view, choices, prospector) : [];
  const walk = (steps: string[]) =>
    act(...steps.map((to): Action => ({ type: "move", prospector, to })));
  const route = prepared.goal ? walks.get(prepared.goal) : undefined;
  usePreparedMove([prospector, prepared]);
  const readyOn = (cell: string) =>
    crew.findIndex((spot, each) => spot === cell && each !== prospector && view.actions_left[each]);

  function danger(cells: string[]) {
    const cell = cells.find((each) => view.terrorists.includes(each));
    return !!cell && text.waste.taken(cell);
  }

  function select(number: number) {
    pick(number);
    revise({});
  }

  function recruitOn(cell: string) {
    const placed =
      prepared.recruit === "hire" ? { hire: cell } : { ransom: [...purchases.ransom, cell] };
    if (!targets.has(cell)) return match.explain({ type: "finish", ...placed });
    changePurchases(placed);
    revise({});
  }

  function onCell(cell: string, byKey: boolean) {
    if (prepared.recruit) recruitOn(cell);
    else if (readyOn(cell) >= 0) select(readyOn(cell));
    else if (route && byKey && cell === prepared.goal) match.play(walk(route), danger([cell]));
    else if (walks.has(cell)) revise({ goal: cell });
    else if (cell === here) revise({});
    else if (here) match.explain(walk([cell]));
  }

  /** Take an action, after a question if it destroys a plant or spends a newcomer's price. */
  function work(action: Action, { price, kind }: Pick<Deed, "price" | "kind">) {
    const owed = bill(view, { ...purchases, fuel: {} });
    if (owed > view.players[view.current]!.cash - price)
      match.play(act(action), text.waste.newcomers);
    else match.play(act(action), action.type === "demolish" && text.waste.plant(kind!));
  }

  function onDeed({ action, ways, kind, price }: Deed) {
    if (!ways.length) match.explain(act(action));
    else if (action.type === "build" && kind === "fusion") revise({ sites: ways });
    else work(ways[0]!, { price, kind });
  }

  function onHint(move: Move) {
    if (move.type !== "finish") return;
    const hinted = move.actions?.[0];
    if (hinted) pick(hinted.prospector);
    if (hinted?.type === "build" && hinted.kind === "fusion") revise({ sites: [hinted] });
    else if (hinted?.type === "move") revise({ goal: hinted.to });
    else if (hinted) revise({ hinted });
    else {
      const empty = Object.fromEntries(tanksOf(board, view).map(({ cell }) => [cell, 0]));
      const { fuel, ransom = [], hire = null } = move;
      changePurchases({ fuel: { ...empty, ...fuel }, ransom, hire });
      revise({});
    }
  }

  const targets = prepared.recruit
    ? quietTargets(openCells(island, view), text.place.on)
    : new Map<string, Target>();
  for (const [cell, steps] of prepared.recruit ? [] : walks) {
    if (readyOn(cell) >= 0) continue;
    targets.set(cell, { label: text.act.moveTo(cell), look: steps.length > 1 ? "far" : "open" });
  }
  const { sites, hinted } = prepared;
  const site = sites?.[0]?.type === "build" ? [here!, ...sites[0].beside!] : undefined;
  const newcomers = [...purchases.ransom, ...(purchases.hire ? [purchases.hire] : [])];

  return (
    <>
      <Targets
        targets={targets}
        chosen={site ?? route?.slice(-1) ?? (here ? [here] : [])}
        onCell={onCell}
      >
        {site && (
          <g opacity="0.7">
            <PlantPiece plant={{ kind: "fusion", owner: view.current, cells: site }} />
          </g>
        )}
        {route?.map((to, step) => (
          <Arrow key={to} from={route[step - 1] ?? here!} to={to} kind="advice" />
        ))}
        {newcomers.map((cell, number) => (
          <Newcomer key={number} cell={cell} seat={view.current} />
        ))}
      </Targets>
      <Step view={view} title={here ? text.act.title(view.current) : text.shop.title}>
        {here && (
          <div class="chips">
            {crew.map((cell, number) => (
              <button
                key={number}
                type="button"
                aria-label={text.act.prospector(cell, view.actions_left[number]!)}
                aria-pressed={number === prospector}
                disabled={!view.actions_left[number]}
                onClick={() => select(number)}
              >
                <Icon reach={14}>
                  <Prospector seat={view.current} />
                </Icon>
                {cell}
                <span class={`pips left-${view.actions_left[number]}`} />
              </button>
            ))}
          </div>
        )}
        {sites ? (
          <div class="deeds">
            <button
              type="button"
              disabled={sites.length < 2}
              onClick={() => revise({ sites: [...sites.slice(1), sites[0]!] })}
            >
              <strong>{text.act.otherSite}</strong>
            </button>
            <button
              type="button"
              class="hinted"
              onClick={() => work(sites[0]!, deeds.find(({ kind }) => kind === "fusion")!)}
            >
              <strong>{text.act.buildHere}</strong>
              <small>{site!.join(", ")}</small>
            </button>
          </div>
        ) : (
          <div class="deeds">
            {deeds.map((deed) => (
              <button
                key={text.act.deed(deed.action)}
                type="button"
                class={hinted && alike(hinted, deed.action) ? "hinted" : ""}
                data-legal={deed.ways.length > 0}
                onClick={() => onDeed(deed)}
              >
                {deed.kind && (
                  <Icon>
                    <PlantGlyph kind={deed.kind} />
                  </Icon>
                )}
                <strong>{text.act.deed(deed.action)}</strong>
                <b>{text.money(deed.price)}</b>
                <small>
                  {deed.kind && deed.action.type !== "demolish"
                    ? text.act.gain(gain(island, view, deed.kind, here!))
                    : text.act.effects[deed.action.type as keyof typeof text.act.effects]}
                </small>
              </button>
            ))}
            {[...walks].map(
              ([cell, steps]) =>
                readyOn(cell) >= 0 &&
                steps.length === 1 && (
                  <button key={cell} type="button" onClick={() => revise({ goal: cell })}>
                    <strong>{text.act.moveTo(cell)}</strong>
                  </button>
                ),
            )}
          </div>
        )}
        {here && !deeds.length && <p class="aside">{text.act.onlyWalk}</p>}
        {winning && <p class="herald">{text.act.winning}</p>}
        <Shopping
          match={match}
          purchases={purchases}
          recruit={prepared.recruit}
          onChange={changePurchases}
          onRecruit={(recruit) => revise({ recruit })}
        />
        {route ? (
          <Confirm
            match={match}
            move={walk(route)}
            label={text.act.moveTo(prepared.goal!)}
            waste={danger(route)}
            onHint={onHint}
            onCancel={() => revise({})}
          />
        ) : (
          <Confirm
            match={match}
            move={{ type: "finish", ...purchases }}
            label={text.shop.confirm(bill(view, purchases), purchases)}
            waste={
              danger(newcomers) ||
              (!!here && !winning && text.waste.actions(sum(view.actions_left)))
            }
            onHint={onHint}
          />
        )}
      </Step>
    </>
  );
}
