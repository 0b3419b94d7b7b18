import { word } from "../../../text/codes";
import { isAwaited, TARGET } from "../shapes";
import { useEnixText } from "../text";
import { Ask, type StepProps } from "./Ask";
import { Bid, Draw, Steal, Take } from "./cardSteps";
import { Aim, Rearrange, Walk } from "./tileSteps";

const STEPS = {
  restock: Draw,
  bid: Bid,
  battle: Bid,
  tile: Rearrange,
  take: Take,
  walk: Walk,
  steal: Steal,
  refill: Draw,
};

function Waiting(props: StepProps) {
  const text = useEnixText();
  const { view, choices } = props.match;
  const { phase, awaited, queue } = view.public;
  return (
    <Ask {...props} title={text.waiting.title(phase, awaited[0]!)}>
      {view.sealed === "stop" && <p class="plan">{text.waiting.stop}</p>}
      {(phase === "bid" || phase === "battle") && <p>{text.waiting.bids(awaited)}</p>}
      {queue.length > 0 && <p class="aside">{text.waiting.next(queue)}</p>}
      {choices && <p>{text.waiting.enix}</p>}
    </Ask>
  );
}

function Ending(props: StepProps) {
  const text = useEnixText();
  const { view, position, sharedScreen } = props.match;
  const { winners, reason } = position.result!;
  const { callers, scores } = view.public.ending!;
  const mine = !sharedScreen && winners.length === 1 && winners[0] === view.seat;
  const best = winners.length ? scores[winners[0]!]!.score : null;
  const byTie = scores.some(
    ({ score }, seat) => !winners.includes(seat) && score <= TARGET && score >= (best ?? 0),
  );
  return (
    <Ask {...props} title={mine ? text.over.won : text.over.title(winners)}>
      <p class="recap">
        {word(text.over.reasons, { code: reason, params: { callers } })}{" "}
        {text.over.verdict(best, byTie)}
      </p>
    </Ask>
  );
}

/** What the seat is asked now, or what it waits for. */
export function Step(props: StepProps) {
  const { view, choices } = props.match;
  const { phase } = view.public;
  if (phase === "over") return <Ending {...props} />;
  if (props.plan.draft?.type === "enix") return <Aim {...props} />;
  const Asked = choices && isAwaited(view) ? STEPS[phase] : Waiting;
  return <Asked {...props} />;
}
