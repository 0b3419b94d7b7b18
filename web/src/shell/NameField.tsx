import { recall, remember } from "../storage";
import { useShellText } from "../text";

const LONGEST_NAME = 40;

/** The name that others see, ready to spread into a request. */
export function playerName(): { name?: string } {
  const name = recall<string>("name")?.trim();
  return name ? { name } : {};
}

export function NameField() {
  const text = useShellText();
  return (
    <label class="field">
      <span>{text.yourName}</span>
      <input
        defaultValue={playerName().name}
        maxLength={LONGEST_NAME}
        placeholder={text.optional}
        onInput={(event) => remember("name", event.currentTarget.value)}
      />
    </label>
  );
}
