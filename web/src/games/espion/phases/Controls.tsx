import type { ComponentChildren } from "preact";
import type { EspionMatch, Move } from "../shapes";
import { useEspionText } from "../text";

interface Props {
  match: EspionMatch;
  /** What the main button plays. Without a move it is disabled. */
  move: Move | undefined;
  label: string;
  /** Draw the main button quietly, since it gives something up. */
  passive?: boolean;
  onHint(move: Move): void;
  children?: ComponentChildren;
}

export function Controls({ match, move, label, passive, onHint, children }: Props) {
  const text = useEspionText();
  return (
    <div class="actions">
      <button type="button" class="button" disabled={match.busy} onClick={() => match.hint(onHint)}>
        {text.hint}
      </button>
      {children}
      <button
        type="button"
        class={passive ? "button confirm" : "button confirm primary"}
        disabled={match.busy || !move}
        onClick={() => move && match.play(move)}
      >
        {label}
      </button>
    </div>
  );
}
