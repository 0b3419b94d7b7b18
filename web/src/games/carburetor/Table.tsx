/** Carburetor's table: the island, the markets and accounts beside it, and the step being played. */

import "./carburetor.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Notes } from "../../match/slots";
import { IslandMap } from "./board/IslandMap";
import { type Island, readIsland } from "./logic/island";
import type { CarburetorMatch } from "./models";
import { Contracts } from "./panel/Contracts";
import { Ledger } from "./panel/Ledger";
import { Curves, Fate, Markers } from "./panel/Market";
import { PlantTable } from "./panel/PlantTable";
import { Players } from "./panel/Players";
import { Acting } from "./steps/Acting";
import { Ending } from "./steps/Ending";
import { MovingTerrorist } from "./steps/MovingTerrorist";
import { Placing } from "./steps/Placing";
import { Producing } from "./steps/Producing";
import { Step } from "./steps/Step";
import { useCarburetorText } from "./text";

const WIDE = "(min-width: 1150px)";

function useWideScreen() {
  const [wide, setWide] = useState(matchMedia(WIDE).matches);
  useEffect(() => {
    const query = matchMedia(WIDE);
    query.onchange = () => setWide(query.matches);
    return () => {
      query.onchange = null;
    };
  }, []);
  return wide;
}

function CurrentStep({ match, island }: { match: CarburetorMatch; island: Island }) {
  const text = useCarburetorText();
  const { view, choices, position } = match;
  if (position.result) return <Ending match={match} />;
  if (!choices) {
    return (
      <Step view={view} title={text.waiting(position.to_move[0]!)}>
        <div class="thinking" />
      </Step>
    );
  }
  const props = { match, island, choices };
  if (view.phase === "act") return <Acting key={view.turn} {...props} />;
  const Choosing = view.placing.length
    ? Placing
    : view.phase === "produce"
      ? Producing
      : MovingTerrorist;
  return <Choosing key={position.decision} {...props} />;
}

export function Table({ match }: { match: CarburetorMatch }) {
  const text = useCarburetorText();
  const { board, view, position } = match;
  const island = useMemo(() => readIsland(board), [board]);
  const wide = useWideScreen();
  const books = (
    <>
      <Curves board={board} view={view} />
      <Contracts board={board} island={island} view={view} />
      <Ledger view={view} own={position.seat} />
    </>
  );
  return (
    <div class={wide ? "carburetor table wide" : "carburetor table"}>
      <Players match={match} />
      <aside class="bureau">
        <h2 class="era">
          <small>{view.last_round ? text.lastRound : text.era(view.era)}</small>
          {text.eras[view.era - 1]}
        </h2>
        <Fate board={board} view={view} />
        <Markers view={view} />
        {wide && books}
      </aside>
      <IslandMap island={island} view={view} log={position.log}>
        <CurrentStep match={match} island={island} />
      </IslandMap>
      <Notes>
        <div class="carburetor books">
          {!wide && books}
          <details>
            <summary>{text.plantTable.title}</summary>
            <PlantTable />
          </details>
        </div>
      </Notes>
    </div>
  );
}
