import { useId, useMemo, useState } from "preact/hooks";
import { fold, type Place } from "./towns";

const MOST_SUGGESTED = 8;

interface Props {
  label: string;
  name: string;
  places: Place[];
  /** Whether a click on the map sets this town. */
  armed: boolean;
  onArm(): void;
  onName(name: string): void;
}

export function TownField({ label, name, places, armed, onArm, onName }: Props) {
  const list = useId();
  const [draft, setDraft] = useState<string>();
  const spellings = useMemo(
    () => new Map(places.map((place) => [fold(place.name), place.name])),
    [places],
  );
  const typed = fold(draft ?? "");
  const suggested = [...spellings]
    .filter(([folded]) => folded.includes(typed))
    .slice(0, MOST_SUGGESTED);

  function commit() {
    if (draft?.trim()) onName(draft.trim());
    setDraft(undefined);
  }

  return (
    <label class={armed ? "field armed" : "field"}>
      <span>{label}</span>
      <input
        list={list}
        value={draft ?? name}
        maxLength={200}
        autocomplete="off"
        onFocus={(event) => {
          event.currentTarget.select();
          onArm();
        }}
        onInput={({ currentTarget: { value } }) => {
          setDraft(value);
          if (spellings.has(fold(value))) onName(value);
        }}
        onBlur={commit}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Enter would otherwise start the match.
          event.preventDefault();
          commit();
        }}
      />
      <datalist id={list}>
        {suggested.map(([folded, spelling]) => (
          <option
            key={folded}
            value={spelling}
            label={folded === spelling.toLowerCase() ? undefined : folded}
          />
        ))}
      </datalist>
    </label>
  );
}
