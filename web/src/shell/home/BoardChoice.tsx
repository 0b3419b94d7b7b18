import { api } from "../../api/client";
import type { GameInfo, Proposal } from "../../api/types";
import { useShellText } from "../../text";
import { word } from "../../text/codes";
import { errorText } from "../errorText";
import type { GameText } from "../game";
import { useLoaded } from "../useLoaded";
import { Choice } from "./Choice";

/** An option left out takes the server's default. */
export interface BoardOptions {
  region?: string;
  preset?: string;
}

interface Props {
  info: GameInfo;
  game: GameText;
  value: BoardOptions;
  onChange(value: BoardOptions): void;
}

function defaultRegion({ options_schema }: GameInfo): string | undefined {
  const schema = options_schema as { properties?: { region?: { default?: string } } };
  return schema.properties?.region?.default;
}

/** Choose a region and one of the boards that its fit proposes. */
export function BoardChoice({ info, game, value, onChange }: Props) {
  const text = useShellText();
  const { value: regions, error } = useLoaded("regions", api.regions);
  if (error) return <p class="warning">{errorText(error, text)}</p>;
  if (!regions) return null;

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
      <Choice
        stacked
        legend={text.setup.board}
        options={presets}
        value={value.preset ?? "fitted"}
        onChange={(preset) => onChange({ ...value, preset })}
      />
    </>
  );
}

function Rating({ proposal, game }: { proposal: Proposal; game: GameText }) {
  const text = useShellText();
  const grade = text.grades[proposal.rating];
  return (
    <>
      <span class={`grade ${proposal.rating}`}>
        {proposal.estimated ? text.estimated(grade) : grade}
      </span>
      <small>{word(game.ratings, proposal) ?? proposal.reason}</small>
    </>
  );
}
