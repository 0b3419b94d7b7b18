/** The steps that are answered with cards, piles or players. */

import { SeatIcon } from "../art/figures";
import { toggled } from "../board/Piles";
import { count } from "../logic/score";
import { HAND, TARGET } from "../models";
import { useEnixText } from "../text";
import { StepPrompt, type StepProps } from "./StepPrompt";

export function Bid(props: StepProps) {
  const text = useEnixText().steps;
  const { match, plan } = props;
  const { board, view } = match;
  const { phase, laid, bidders } = view.public;
  const { draft } = plan;
  const { score } = count(board, view.hand);
  const mayStop = match.choices!.moves.some(({ type }) => type === "stop");
  const stop = phase === "bid" && draft?.type !== "stop" && (
    <button
      type="button"
      class={mayStop ? "button stop" : "button stop barred"}
      onClick={() => (mayStop ? plan.setDraft({ type: "stop" }) : match.explain({ type: "stop" }))}
    >
      {text.bid.stop}
    </button>
  );

  function advice() {
    if (draft?.type === "stop") return text.bid.stopping(score);
    if (draft?.type === "bid") {
      const { total } = count(board, [...laid[view.seat!]!, draft.card]);
      return text.bid.chosen(board.cards[draft.card]!, total);
    }
    if (phase === "battle") return text.bid.tied(bidders.filter((seat) => seat !== view.seat));
    return mayStop ? text.bid.mayStop : text.bid.advice;
  }

  return (
    <StepPrompt
      {...props}
      title={phase === "bid" ? text.bid.title : text.bid.battle}
      confirm={draft?.type === "stop" ? text.bid.confirmStop : text.bid.confirm}
      others={stop}
    >
      <p>{advice()}</p>
      {draft?.type === "stop" && score > TARGET && <p class="warning">{text.bid.wouldBeOut}</p>}
    </StepPrompt>
  );
}

export function Take(props: StepProps) {
  const text = useEnixText().steps.take;
  const { board, view } = props.match;
  const { draft, setDraft } = props.plan;
  const piles = draft?.type === "take" ? draft.piles : [];
  const emptied = piles.filter((pile) => view.public.pile_sizes[pile] === 1).length;
  const interrupted = board.reshuffle_at_once && emptied > 0;
  const taken = interrupted ? piles.length - emptied + 1 : piles.length;
  const none = taken > 0 && (
    <button type="button" class="button" onClick={() => setDraft({ type: "take", piles: [] })}>
      {text.none}
    </button>
  );
  return (
    <StepPrompt {...props} title={text.title} confirm={text.confirm(taken)} others={none}>
      {view.public.turn?.picked && <p>{text.goesOn}</p>}
      {interrupted && <p>{text.lastCard}</p>}
      <p>{text.advice(view.public.pawns[view.seat!]!)}</p>
    </StepPrompt>
  );
}

export function Steal(props: StepProps) {
  const text = useEnixText();
  const { draft, setDraft } = props.plan;
  const [everyone] = props.match.choices!.moves;
  const seats = draft?.type === "steal" ? draft.seats : [];
  return (
    <StepPrompt
      {...props}
      title={text.steps.steal.title}
      confirm={text.steps.steal.confirm(seats.length)}
    >
      <p>{text.steps.steal.advice}</p>
      <div class="victims">
        {everyone?.type === "steal" &&
          everyone.seats.map((seat) => (
            <label key={seat}>
              <input
                type="checkbox"
                aria-label={text.seatName(seat)}
                checked={seats.includes(seat)}
                onChange={() => setDraft({ type: "steal", seats: toggled(seats, seat) })}
              />
              <SeatIcon seat={seat} />
              <span>{text.seatName(seat)}</span>
            </label>
          ))}
      </div>
    </StepPrompt>
  );
}

export function Draw(props: StepProps) {
  const text = useEnixText().steps.draw;
  const { view } = props.match;
  const refill = view.public.phase === "refill";
  return (
    <StepPrompt {...props} title={refill ? text.refill : text.restock} confirm={text.confirm}>
      <p>{refill ? text.refilling(HAND - view.hand.length) : text.restocking}</p>
    </StepPrompt>
  );
}
