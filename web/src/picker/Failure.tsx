import { errorText } from "../shell/errorText";
import { useShellText } from "../text";
import { usePickerText } from "./text";

export function Failure({ error }: { error: unknown }) {
  const [shell, text] = [useShellText(), usePickerText()];
  if (!error) return null;
  return (
    <p class="warning" role="alert">
      {errorText(error, shell, text)}
    </p>
  );
}
