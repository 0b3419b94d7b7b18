import { useShellText } from "../text";
import { errorText } from "./errorText";
import type { GameText } from "./game";

/** A failure in words, if there is one. */
export function Warning({ error, own }: { error: unknown; own?: Pick<GameText, "refusals"> }) {
  const text = useShellText();
  if (!error) return null;
  return (
    <p class="warning" role="alert">
      {errorText(error, text, own)}
    </p>
  );
}
