import "./piles.css";
import "./hand.css";
import "./scores.css";
import "./enix.css";
import "./panel.css";
import { Notes } from "../../shell/match/slots";
import { Chip } from "./Card";
import { ActionSymbol } from "./figures";
import { Hand } from "./Hand";
import { OpenHands } from "./OpenHands";
import { Piles } from "./Piles";
import { Players } from "./Players";
import { Scores } from "./Scores";
import type { Action, EnixMatch } from "./shapes";
import { Step } from "./steps/Step";
import { Tiles } from "./Tiles";
import { useEnixText } from "./text";
import { usePlan } from "./usePlan";

const SAMPLES: Action[] = [
  { type: "jump", tile: "water" },
  { type: "blackout", tile: "wind" },
  { type: "tile" },
];

function TableNotes({ match: { board, view } }: { match: EnixMatch }) {
  const text = useEnixText();
  const { discards } = view.public;
  return (
    <Notes>
      <div class="enix key">
        <details>
          <summary>{text.notes.key}</summary>
          {SAMPLES.map((action) => (
            <p key={action.type}>
              <ActionSymbol action={action} />
              {text.notes.symbols[action.type]}
            </p>
          ))}
          <p>{text.notes.reading}</p>
        </details>
        <details>
          <summary>{text.notes.discards(discards.length)}</summary>
          <div class="chips">
            {discards
              .toSorted((a, b) => a - b)
              .map((card) => (
                <Chip key={card} card={board.cards[card]!} />
              ))}
          </div>
        </details>
      </div>
    </Notes>
  );
}

export function Table({ match }: { match: EnixMatch }) {
  const plan = usePlan(match);
  return (
    <div class="enix enix-table">
      <Players match={match} />
      {match.view.public.ending ? (
        <Scores match={match} />
      ) : (
        <>
          <Tiles match={match} plan={plan} />
          <Piles match={match} plan={plan} />
          {match.view.seat !== null && <Hand match={match} plan={plan} />}
          {match.view.hands && <OpenHands board={match.board} hands={match.view.hands} />}
        </>
      )}
      <Step match={match} plan={plan} />
      <TableNotes match={match} />
    </div>
  );
}
