import type { ComponentChildren } from "preact";
import { Prompt } from "../../../shell/match/slots";
import type { Island } from "../island";
import type { CarburetorMatch, Choices, Move, View } from "../shapes";
import { useCarburetorText } from "../text";

export interface StepProps {
  match: CarburetorMatch;
  island: Island;
  choices: Choices;
}

/** The prompt for one step of a turn. */
export function Step(props: { view: View; title: string; children: ComponentChildren }) {
  const text = useCarburetorText();
  return (
    <Prompt eyebrow={text.turn(props.view.turn)} title={props.title}>
      <div class="carburetor step">{props.children}</div>
    </Prompt>
  );
}

interface ConfirmProps {
  match: CarburetorMatch;
  /** Nothing can be confirmed without one. */
  move: Move | undefined;
  label: string;
  /** The player probably has something else to do first. */
  premature?: boolean;
  onHint(move: Move): void;
}

export function Confirm({ match, move, label, premature, onHint }: ConfirmProps) {
  const text = useCarburetorText();
  return (
    <div class="actions">
      <button type="button" class="button" disabled={match.busy} onClick={() => match.hint(onHint)}>
        {text.hint}
      </button>
      <button
        type="button"
        class={premature ? "button confirm" : "button primary confirm"}
        disabled={match.busy || !move}
        onClick={() => match.play(move!)}
      >
        {label}
      </button>
    </div>
  );
}
