import { useState } from "preact/hooks";
import { Icon, PlantGlyph, PlantPiece } from "../art/pieces";
import { Prospector } from "../art/players";
import { Arrow, type Target, Targets } from "../IslandMap";
import { gain, hasMonopoly } from "../reckoning";
import type { Action, Move, Purchases } from "../shapes";
import { useCarburetorText } from "../text";
import { alike, type Deed, deedsOf, walksOf } from "./deeds";
import { Newcomer, openCells } from "./Placing";
import { bill, type Recruit, Shopping } from "./Shopping";
import { Confirm, Step, type StepProps } from "./Step";

const act = (...actions: Action[]): Move => ({ type: "act", actions });

/** What the player has prepared since the last move. */
interface Sketch {
  purchases?: Purchases;
  /** A cell is being picked for this. */
  recruit?: Recruit;
  /** The sites for a fusion plant, with the one on show first. */
  sites?: Action[];
  hinted?: Action;
}

/** Act with each prospector, then buy and end the turn. */
export function Acting({ match, island, choices }: StepProps) {
  const text = useCarburetorText();
  const { view, position } = match;
  const crew = view.players[view.current]!.prospectors;
  const [picked, pick] = useState(0);
  const [kept, keep] = useState<Sketch & { decision?: string | null }>({});
  const sketch: Sketch = kept.decision === position.decision ? kept : {};
  const routine = choices.moves[0]!;
  const winning = hasMonopoly(view);
  // Fuel bought now could cost the win.
  const fuel = (!winning && routine.type === "finish" && routine.fuel) || {};
  const purchases = sketch.purchases ?? { fuel, ransom: [], hire: null };
  const revise = (changes: Sketch) => keep({ decision: position.decision, purchases, ...changes });

  // A prospector that has just used its last action hands over to the next.
  const prospector = view.actions_left[picked] ? picked : view.actions_left.findIndex(Boolean);
  const here = crew[prospector];
  const walks = here ? walksOf(island, view, choices, prospector) : new Map<string, string[]>();
  const deeds = here ? deedsOf(island, view, choices, prospector) : [];
  const walk = (steps: string[]) =>
    act(...steps.map((to): Action => ({ type: "move", prospector, to })));
  const readyOn = (cell: string) =>
    crew.findIndex((spot, each) => spot === cell && each !== prospector && view.actions_left[each]);

  function select(number: number) {
    pick(number);
    revise({});
  }

  function recruitOn(cell: string) {
    const placed =
      sketch.recruit === "hire" ? { hire: cell } : { ransom: [...purchases.ransom, cell] };
    if (view.terrorists.includes(cell)) match.explain({ type: "finish", ...placed });
    else revise({ purchases: { ...purchases, ...placed } });
  }

  function onCell(cell: string) {
    if (sketch.recruit) recruitOn(cell);
    else if (readyOn(cell) >= 0) select(readyOn(cell));
    else if (walks.has(cell)) match.play(walk(walks.get(cell)!));
    else if (here && cell !== here) match.explain(walk([cell]));
  }

  function onDeed({ action, ways, kind }: Deed) {
    if (!ways.length) match.explain(act(action));
    else if (action.type === "build" && kind === "fusion") revise({ sites: ways });
    else match.play(act(ways[0]!));
  }

  function onHint(move: Move) {
    if (move.type !== "finish") return;
    const hinted = move.actions?.[0];
    if (hinted) pick(hinted.prospector);
    if (hinted?.type === "build" && hinted.kind === "fusion") revise({ sites: [hinted] });
    else if (hinted) revise({ hinted });
    else
      revise({
        purchases: { fuel: move.fuel ?? {}, ransom: move.ransom ?? [], hire: move.hire ?? null },
      });
  }

  const targets = sketch.recruit
    ? openCells(island, view, text.place.on)
    : new Map<string, Target>();
  for (const [cell, steps] of sketch.recruit ? [] : walks) {
    if (readyOn(cell) >= 0) continue;
    targets.set(cell, { label: text.act.moveTo(cell), look: steps.length > 1 ? "far" : "open" });
  }
  const { sites, hinted } = sketch;
  const site = sites?.[0]?.type === "build" ? [here!, ...sites[0].beside!] : undefined;
  const newcomers = [...purchases.ransom, ...(purchases.hire ? [purchases.hire] : [])];

  return (
    <>
      <Targets targets={targets} chosen={site ?? (here ? [here] : [])} onCell={onCell}>
        {site && (
          <g opacity="0.7">
            <PlantPiece plant={{ kind: "fusion", owner: view.current, cells: site }} />
          </g>
        )}
        {hinted?.type === "move" && <Arrow from={here!} to={hinted.to} kind="advice" />}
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
            <button type="button" class="hinted" onClick={() => match.play(act(sites[0]!))}>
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
                  <button key={cell} type="button" onClick={() => match.play(walk(steps))}>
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
          recruit={sketch.recruit}
          onChange={(changed, recruit) => revise({ purchases: changed, recruit })}
        />
        <Confirm
          match={match}
          move={{ type: "finish", ...purchases }}
          label={text.shop.confirm(bill(view, purchases), purchases)}
          premature={!!here && !winning}
          onHint={onHint}
        />
      </Step>
    </>
  );
}
