import { api } from "../../api/client";
import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { word } from "../../text/codes";
import { useText } from "../../text/language";
import { errorText } from "../errorText";
import type { GamePage } from "../game";
import { useLoaded } from "../useLoaded";
import { Choice } from "./Choice";
import { Rating } from "./Rating";

/** An option left out takes the server's default. */
export interface BoardOptions {
  region?: string;
  preset?: string;
}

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
  const game = useText(page.text);
  const { value: loaded, error } = useLoaded(info.id, () =>
    Promise.all([api.regions(), page.loadOptionsForm?.()]),
  );
  if (error) return <p class="warning">{errorText(error, text)}</p>;
  if (!loaded) return null;

  const [regions, own] = loaded;
  const region = value.region ?? defaultRegion(info);
  const fit = regions.find(({ name }) => name === region)?.fit?.[info.id];
  const proposals = { fitted: fit, ...(fit ? fit.presets : { printed: undefined }) };
  const presets = Object.entries(proposals).map(([preset, proposal]) => ({
    value: preset,
    label: (
      <>
        <strong>{word(game.presets, { code: preset }) ?? preset}</strong>
        {proposal ? (
          <Rating proposal={proposal} game={game} />
        ) : (
          <small>{text.setup.unrated}</small>
        )}
      </>
    ),
  }));

  return (
    <>
      <label class="field">
        <span>{text.setup.region}</span>
        <select
          value={region}
          onChange={(event) => onChange({ region: event.currentTarget.value })}
        >
          {regions.map(({ name, places }) => (
            <option key={name} value={name}>
              {text.setup.regionSummary(name, places)}
            </option>
          ))}
        </select>
      </label>
      {own ? (
        <own.OptionsForm
          key={region}
          gameId={info.id}
          fitted={fit?.options as never}
          options={{ ...value, region } as never}
          onChange={onChange}
          onRefused={onRefused}
        />
      ) : (
        <Choice
          stacked
          legend={text.setup.board}
          options={presets}
          value={value.preset ?? "fitted"}
          onChange={(preset) => onChange({ ...value, preset })}
        />
      )}
    </>
  );
}
