/** The steps that are answered with cards, piles or players. */

import { count } from "../counting";
import { SeatIcon } from "../figures";
import { toggled } from "../Piles";
import { HAND, TARGET } from "../shapes";
import { useEnixText } from "../text";
import { Ask, type StepProps } from "./Ask";

export function Bid(props: StepProps) {
  const text = useEnixText().steps;
  const { match, plan } = props;
  const { board, view } = match;
  const { phase, laid, bidders } = view.public;
  const { draft } = plan;
  const { score, missing } = count(board, view.hand);
  const stop = phase === "bid" && draft?.type !== "stop" && (
    <button
      type="button"
      class={missing.length ? "button stop barred" : "button stop"}
      onClick={() =>
        missing.length ? match.explain({ type: "stop" }) : plan.setDraft({ type: "stop" })
      }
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
    return missing.length ? text.bid.advice : text.bid.mayStop;
  }

  return (
    <Ask
      {...props}
      title={phase === "bid" ? text.bid.title : text.bid.battle}
      confirm={draft?.type === "stop" ? text.bid.confirmStop : text.bid.confirm}
      others={stop}
    >
      <p>{advice()}</p>
      {draft?.type === "stop" && score > TARGET && <p class="warning">{text.bid.wouldBeOut}</p>}
    </Ask>
  );
}

export function Take(props: StepProps) {
  const text = useEnixText().steps.take;
  const { view } = props.match;
  const { draft, setDraft } = props.plan;
  const taken = draft?.type === "take" ? draft.piles.length : 0;
  const none = taken > 0 && (
    <button type="button" class="button" onClick={() => setDraft({ type: "take", piles: [] })}>
      {text.none}
    </button>
  );
  return (
    <Ask {...props} title={text.title} confirm={text.confirm(taken)} others={none}>
      <p>{text.advice(view.public.pawns[view.seat!]!)}</p>
    </Ask>
  );
}

export function Steal(props: StepProps) {
  const text = useEnixText();
  const { draft, setDraft } = props.plan;
  const [everyone] = props.match.choices!.moves;
  const seats = draft?.type === "steal" ? draft.seats : [];
  return (
    <Ask {...props} title={text.steps.steal.title} confirm={text.steps.steal.confirm(seats.length)}>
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
    </Ask>
  );
}

export function Draw(props: StepProps) {
  const text = useEnixText().steps.draw;
  const { view } = props.match;
  const refill = view.public.phase === "refill";
  return (
    <Ask {...props} title={refill ? text.refill : text.restock} confirm={text.confirm}>
      <p>{refill ? text.refilling(HAND - view.hand.length) : text.restocking}</p>
    </Ask>
  );
}
