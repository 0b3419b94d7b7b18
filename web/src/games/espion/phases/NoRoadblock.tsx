import { useEffect, useRef } from "preact/hooks";
import { recoverFocus } from "../../../map/input/KeyboardCursor";
import { Prompt } from "../../../match/slots";
import type { EspionMatch } from "../models";
import { useEspionText } from "../text";
import { useTurnLabel } from "./turnLabel";

/** Shows the hunter a no, on a board where it earns him no roadblock. */
export function NoRoadblock({ match }: { match: EspionMatch }) {
  const text = useEspionText().roadblocks;
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => recoverFocus(button.current), [match.busy]);
  return (
    <Prompt eyebrow={useTurnLabel(match.view)} title={text.title(false)}>
      <p id="no-roadblock">{text.none}</p>
      <div class="actions">
        <button
          ref={button}
          type="button"
          class="button confirm primary"
          aria-describedby="no-roadblock"
          disabled={match.busy}
          onClick={() => match.play({ type: "roadblocks", steps: [] })}
        >
          {text.onward}
        </button>
      </div>
    </Prompt>
  );
}
