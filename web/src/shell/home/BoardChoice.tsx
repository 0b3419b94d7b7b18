import { api } from "../../api/client";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { errorText } from "../errorText";
import type { GamePage } from "../game";
import { useLoaded } from "../useLoaded";
import { BoardForm, type BoardOptions } from "./BoardForm";

interface Props {
  info: GameInfo;
  page: GamePage;
  value: BoardOptions;
  onChange(value: BoardOptions): void;
  onRefused(refused: boolean): void;
}

function defaultRegion({ options_schema }: GameInfo): string | undefined {
  const schema = options_schema as { properties?: { region?: { default?: string } } };
  return schema.properties?.region?.default;
}

/** Choose a region then fill in the game's own form or pick a board that the fit proposes. */
export function BoardChoice({ info, page, value, onChange, onRefused }: Props) {
  const text = useShellText();
  const { value: regions, error } = useLoaded(info.id, api.regions);
  if (error) return <p class="warning">{errorText(error, text)}</p>;
  if (!regions) return null;

  const region = regions.find(({ name }) => name === (value.region ?? defaultRegion(info)));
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
          gameId={info.id}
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
