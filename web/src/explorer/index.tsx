import "./explorer.css";
import { useState } from "preact/hooks";
import { API, api, call, regionPath } from "../api/client";
import type { XY } from "../map/paper";
import { RegionMap } from "../map/RegionMap";
import { errorText } from "../shell/errorText";
import { Pending } from "../shell/Interlude";
import { Masthead } from "../shell/Masthead";
import { explorerLink } from "../shell/route";
import { useLoaded } from "../shell/useLoaded";
import { useShellText } from "../text";
import { type Route, RouteFacts } from "./RouteFacts";
import { RouteInk } from "./RouteInk";
import { useExplorerText } from "./text";

const NOTHING_ASKED = { from: "", to: "", weight: "points", minor_roads: "false", oneway: "false" };

/** Click two spots of a region, and see the route and its cost. */
export function Explorer({ name }: { name: string }) {
  const { value: regions, error } = useLoaded("regions", api.regions);
  if (!regions) return <Pending error={error} />;
  const names = regions.map((region) => region.name);
  const region = name || (names[0] ?? "");
  return <RegionRoutes key={region} region={region} names={names} />;
}

function RegionRoutes({ region, names }: { region: string; names: string[] }) {
  const text = useExplorerText();
  const shell = useShellText();
  const overview = useLoaded(region, () => api.overview(region));
  const [asked, setAsked] = useState(NOTHING_ASKED);
  const ask = (changes: Partial<typeof asked>) => setAsked((before) => ({ ...before, ...changes }));
  const path =
    asked.from && asked.to ? `${regionPath(region)}/route?${new URLSearchParams(asked)}` : "";
  const found = useLoaded(path, async () => (path ? call<Route>(path) : undefined));
  if (!overview.value) return <Pending error={overview.error} />;

  function pick([lon, lat]: XY) {
    const spot = `${lat.toFixed(5)}, ${lon.toFixed(5)}`;
    if (!asked.from) ask({ from: spot });
    else ask(asked.to ? { from: spot, to: "" } : { to: spot });
  }

  return (
    <div class="explorer">
      <Masthead />
      <RegionMap overview={overview.value} onPick={pick} fillsPage>
        {(project) => (
          <RouteInk route={found.value} ends={[asked.from, asked.to]} project={project} />
        )}
      </RegionMap>
      <main>
        <div class="explorer-heading">
          <h1>{text.title}</h1>
          <select
            aria-label={text.region}
            value={region}
            onChange={({ currentTarget }) => location.assign(explorerLink(currentTarget.value))}
          >
            {names.map((each) => (
              <option key={each} value={each}>
                {text.formats.region(each)}
              </option>
            ))}
          </select>
        </div>
        {(["from", "to"] as const).map((end, index) => (
          <label key={end} class="route-end">
            <span aria-hidden="true">{"AB"[index]}</span>
            <input
              // Uncontrolled between changes, so that a redraw cannot wipe what is being typed.
              key={asked[end]}
              defaultValue={asked[end]}
              aria-label={text[end]}
              placeholder={text.placeholder}
              maxLength={200}
              onChange={({ currentTarget }) => ask({ [end]: currentTarget.value.trim() })}
            />
          </label>
        ))}
        <div class="route-weights">
          {Object.entries(text.weights).map(([weight, label]) => (
            <button
              key={weight}
              type="button"
              class={asked.weight === weight ? "button primary" : "button"}
              aria-pressed={asked.weight === weight}
              onClick={() => ask({ weight })}
            >
              {label}
            </button>
          ))}
          <button
            type="button"
            class="link"
            onClick={() => ask({ from: asked.to, to: asked.from })}
          >
            {text.swap}
          </button>
        </div>
        {(
          [
            ["minor_roads", text.minorRoads],
            ["oneway", text.oneway],
          ] as const
        ).map(([flag, label]) => (
          <label key={flag} class="route-flag">
            <input
              type="checkbox"
              checked={asked[flag] === "true"}
              onChange={({ currentTarget }) => ask({ [flag]: String(currentTarget.checked) })}
            />
            {label}
          </label>
        ))}
        <div aria-live="polite" aria-busy={path !== "" && !found.value && !found.error}>
          {!path && <p class="aside">{text.invitation}</p>}
          {found.error !== undefined && (
            <p class="route-refusal">{errorText(found.error, shell, text)}</p>
          )}
          {found.value && <RouteFacts route={found.value} address={API + path} />}
        </div>
      </main>
    </div>
  );
}
