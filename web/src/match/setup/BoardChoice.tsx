import { useEffect } from "preact/hooks";
import { api } from "../../api/client";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { errorText } from "../../ui/errorText";
import { useLoaded } from "../../ui/useLoaded";
import type { GamePage } from "../game";
import { BoardForm, type BoardOptions } from "./BoardForm";

export interface BoardChoiceProps {
  info: GameInfo;
  page: GamePage;
  value: BoardOptions;
  onChange(value: BoardOptions): void;
  onRefused(refused: boolean): void;
}

/** Choose a region then fill in the game's own form or pick a board that the fit proposes. */
export function BoardChoice({ info, page, value, onChange, onRefused }: BoardChoiceProps) {
  const text = useShellText();
  const { value: regions, error } = useLoaded(info.id, api.regions);
  // The history may bring back a region that has since been renamed or removed.
  const isGone = regions && value.region && !regions.some(({ name }) => name === value.region);
  useEffect(() => {
    if (isGone) onChange({});
  }, [isGone]);
  if (error) return <p class="warning">{errorText(error, text)}</p>;
  if (!regions) return null;

  // A match that names no region is on the shipped map, even if an import has taken its name.
  const region = regions.find(({ name, shipped }) =>
    value.region ? name === value.region : shipped,
  );
  return (
    <>
      <label class="field">
        <span>{text.setup.region}</span>
        <select
          value={region?.name}
          onChange={(event) => onChange({ region: event.currentTarget.value })}
        >
          {regions.map(({ name, places }) => (
            <option key={name} value={name}>
              {text.setup.regionSummary(name, places)}
            </option>
          ))}
        </select>
      </label>
      {region && (
        <BoardForm
          key={region.name}
          info={info}
          page={page}
          region={region}
          value={value}
          onChange={onChange}
          onRefused={onRefused}
        />
      )}
    </>
  );
}
