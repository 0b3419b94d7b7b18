import { usePickerText } from "./text";

/** A region's name as the server spells it. */
export const storedName = (name: string) => name.normalize().trim();

export function NameInput({ value, onChange }: { value: string; onChange(name: string): void }) {
  return (
    <label class="field">
      <span>{usePickerText().name}</span>
      <input
        required
        maxLength={80}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
