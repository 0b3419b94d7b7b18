import { Prompt } from "../../../shell/match/slots";
import { CardFace } from "../CardFace";
import type { Forecast } from "../forecast";
import { Amount } from "../icons";
import { type EcopolisMatch, LAST_ROUND, type Move, type View } from "../shapes";
import { useEcopolisText } from "../text";
import type { Turn } from "../useTurn";
import { Collections, Exchanges, Helpers } from "./Ways";

interface Props {
  match: EcopolisMatch;
  turn: Turn;
}

const ACTIONS = ["buy", "collect", "exchange", "claim"] as const;

function Outlook({ view, after }: { view: View; after: Forecast }) {
  const text = useEcopolisText();
  return (
    <>
      <dl class="outlook" aria-live="polite">
        <div>
          <dt>{text.act.stockAfter}</dt>
          <dd>
            <Amount tokens={after.stock} all />
          </dd>
        </div>
        <div>
          <dt>{text.gauge.title}</dt>
          <dd>{`${view.gauge} → ${after.gauge}`}</dd>
        </div>
        <div>
          <dt>{text.act.score}</dt>
          <dd>{`${view.scores[view.mayor]!.total} → ${after.score}`}</dd>
        </div>
      </dl>
      {after.losesGreta && <p class="warning">{text.act.losesGreta}</p>}
      {after.finish && <p class={`warning ${after.finish}`}>{text.act.finishes[after.finish]}</p>}
    </>
  );
}

/** The five actions. A tab prepares the first move of its kind. */
function Tabs({ turn }: { turn: Turn }) {
  const text = useEcopolisText();
  function first(type: (typeof ACTIONS)[number]): Move | undefined {
    const move = turn.legal(type)[0];
    return move?.type === "buy" ? turn.purchase(move.slot) : move;
  }
  return (
    <div class="tabs">
      {ACTIONS.map((type) => (
        <button
          key={type}
          type="button"
          disabled={!first(type)}
          aria-pressed={turn.draft?.type === type}
          onClick={() => turn.choose(first(type)!)}
        >
          {text.act.tabs[type]}
        </button>
      ))}
      <button
        type="button"
        aria-disabled={!turn.isLegal({ type: "pass" })}
        aria-pressed={turn.draft?.type === "pass"}
        onClick={() => turn.choose({ type: "pass" })}
      >
        {text.act.tabs.pass}
      </button>
    </div>
  );
}

/** The words on the button that plays a move. */
function useLabel({ board, view }: EcopolisMatch, move: Move | null): string {
  const text = useEcopolisText();
  const words = text.confirm;
  const onTop = (slot: number) => text.name(board.cards[view.market[slot]!.at(-1)!]!.name);
  if (!move) return words.nothing;
  switch (move.type) {
    case "draw":
      return words.draw(text.sectors[move.pile]);
    case "place":
    case "buy":
      return words[move.type](onTop(move.slot));
    case "claim":
      return words.claim(text.ambassadors[move.ambassador]);
    case "innovate":
      return move.building == null ? words.decline : words.collect;
    default:
      return words[move.type];
  }
}

/** The mayor's controls, in every phase of a turn. */
export function Deciding({ match, turn }: Props) {
  const { board, view, busy } = match;
  const { draft, after } = turn;
  const text = useEcopolisText();
  const label = useLabel(match, draft);
  const phase = view.phase as Exclude<View["phase"], "over">;
  const opening = phase === "draw" && turn.legal("buy").length > 0;
  const title = text.phases[phase].title;
  const preparing = draft && draft.type !== "draw" && draft.type !== "place";
  const drawn = view.drawn === null ? undefined : board.cards[view.drawn];
  const showsDrawn =
    !preparing && (phase === "place" || (phase === "act" && drawn?.kind !== "building"));

  return (
    <Prompt eyebrow={text.round(view.round, LAST_ROUND)} title={title}>
      <div class="ecopolis deciding">
        {phase === "act" && <Tabs turn={turn} />}
        {!preparing && (
          <div class="briefing">
            {showsDrawn && drawn && (
              <div class="holder">
                <CardFace card={drawn} seats={view.cities.length} />
              </div>
            )}
            <p>{opening ? text.opening : text.phases[phase].advice}</p>
          </div>
        )}
        {draft?.type === "buy" && <Helpers match={match} turn={turn} slot={draft.slot} />}
        {(draft?.type === "collect" || phase === "innovate") && (
          <Collections match={match} turn={turn} />
        )}
        {draft?.type === "exchange" && <Exchanges turn={turn} />}
        <div class="commit">
          {preparing && after && <Outlook view={view} after={after} />}
          <div class="actions">
            <button
              type="button"
              class="button"
              disabled={busy}
              onClick={() => match.hint(turn.choose)}
            >
              {text.hint}
            </button>
            {phase === "innovate" && (
              <button
                type="button"
                class="button"
                disabled={busy}
                onClick={() => turn.commit({ type: "innovate", building: null })}
              >
                {text.confirm.decline}
              </button>
            )}
            <button
              type="button"
              class="button primary confirm"
              disabled={busy || !draft}
              onClick={() => draft && turn.commit(draft)}
            >
              {label}
            </button>
          </div>
        </div>
      </div>
    </Prompt>
  );
}
