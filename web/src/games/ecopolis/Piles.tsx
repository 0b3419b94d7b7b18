import { CardFace } from "./CardFace";
import { Token } from "./icons";
import { COLOURS, type EcopolisMatch, RESOURCES } from "./shapes";
import { useEcopolisText } from "./text";
import type { Turn } from "./useTurn";

/** The three piles, and the card that was last revealed. */
export function Piles({ match, turn }: { match: EcopolisMatch; turn: Turn }) {
  const { board, view, choices } = match;
  const text = useEcopolisText();
  return (
    <section class="piles">
      {COLOURS.map((pile, index) => {
        const move = { type: "draw", pile } as const;
        const [left, fatal] = [view.piles[index]!, choices?.fatal?.[index]];
        return (
          <button
            key={pile}
            type="button"
            class={`pile ${pile}`}
            aria-disabled={!turn.isLegal(move)}
            aria-pressed={turn.isDraft(move)}
            data-empty={!left}
            onClick={() => turn.commit(move)}
          >
            <Token resource={RESOURCES[index]!} />
            <b>{text.sectors[pile]}</b>
            <small>{text.cardsLeft(left)}</small>
            {fatal ? <em>{text.risk(fatal, left)}</em> : null}
          </button>
        );
      })}
      {view.drawn !== null && (
        <figure key={view.drawn} class="drawn">
          <figcaption>{text.lastDrawn}</figcaption>
          <div class="holder">
            <CardFace card={board.cards[view.drawn]!} seats={view.cities.length} />
          </div>
        </figure>
      )}
    </section>
  );
}
