import { isLockedOut, RegionLock } from "./RegionLock";
import "./picker.css";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { NamedRegion } from "../api/types";
import type { XY } from "../map/paper";
import { Pending } from "../shell/Interlude";
import { Masthead } from "../shell/Masthead";
import { regionLink } from "../shell/route";
import { useLoaded } from "../shell/useLoaded";
import { AreaFields } from "./AreaFields";
import { type Area, areaFields, boxKm2, circle, movedTo } from "./area";
import { Failure } from "./Failure";
import { FileDrop } from "./FileDrop";
import { ImportProgress } from "./ImportProgress";
import { NameInput, storedName } from "./NameInput";
import { PlaceSearch } from "./PlaceSearch";
import { type Hit, type PickerSettings, pickerApi } from "./requests";
import { RegionList, Suggestions } from "./Shortcuts";
import type { Suggestion } from "./suggestions";
import { usePickerText } from "./text";
import { useImport } from "./useImport";
import { WorldMap } from "./world/WorldMap";

/** Name a place, draw an area or bring a file, and import it. */
export function Picker() {
  const { value, error } = useLoaded("picker", () =>
    Promise.all([pickerApi.settings(), api.regions(), isLockedOut()]),
  );
  return value ? (
    <PickerDesk settings={value[0]} regions={value[1]} lockedOut={value[2]} />
  ) : (
    <Pending error={error} />
  );
}

interface DeskProps {
  settings: PickerSettings;
  regions: NamedRegion[];
  lockedOut: boolean;
}

function PickerDesk({ settings, regions, lockedOut }: DeskProps) {
  const [locked, setLocked] = useState(lockedOut);
  const text = usePickerText();
  const importing = useImport(settings);
  const [area, setArea] = useState<Area>();
  const [framed, setFramed] = useState<Area>();
  const [file, setFile] = useState<File>();
  const [cut, setCut] = useState(false);
  const [typedName, setTypedName] = useState<string>();
  const [placeName, setPlaceName] = useState("");

  const name = typedName ?? (file ? file.name.replace(/(?<=.)\..*/, "") : placeName);
  const exists = (wanted: string) => regions.some((region) => region.name === storedName(wanted));
  const used = file && !cut ? undefined : area;
  const tooLarge = !file && !!area && boxKm2(area) > settings.most_download_km2;
  const areaAt = (spot: XY) => movedTo(area ?? circle(spot, settings.usual_radius_km), spot);

  function choose(chosen: Area, label: string, frame: boolean) {
    importing.dismiss();
    setArea(chosen);
    setCut(true);
    setPlaceName(label.replaceAll("/", "-"));
    if (frame) setFramed(chosen);
  }

  function pickPlace({ lon, lat, name }: Hit) {
    choose(areaAt([lon, lat]), name, true);
    setTypedName(undefined);
  }

  function pickSuggestion({ name, area }: Suggestion) {
    if (exists(name)) return location.assign(regionLink(name));
    choose(area, name, true);
    importing.start({ name, ...areaFields(area) });
  }

  function pickFile(chosen?: File) {
    importing.dismiss();
    setFile(chosen);
    setCut(false);
    setTypedName(undefined);
  }

  function startOver() {
    pickFile(undefined);
    setArea(undefined);
  }

  function submit(event: Event) {
    event.preventDefault();
    importing.start({ name: storedName(name), ...(used && areaFields(used)) }, file);
  }

  const order = (
    <form onSubmit={submit}>
      {file && (
        <div class="chosen-file">
          <strong>{file.name}</strong>
          <small>{text.file.size(file.size / 2 ** 20)}</small>
          {area ? (
            <label>
              <input type="checkbox" checked={cut} onChange={() => setCut(!cut)} /> {text.file.cut}
            </label>
          ) : (
            <small>{text.file.cutAdvice}</small>
          )}
        </div>
      )}
      {used && (
        <AreaFields
          area={used}
          mostKm2={file ? undefined : settings.most_download_km2}
          onChange={setArea}
        />
      )}
      {tooLarge && <p class="warning">{text.area.tooLarge}</p>}
      <NameInput value={name} onChange={setTypedName} />
      {exists(name) && <p class="advice">{text.replaces}</p>}
      <Failure error={importing.error} />
      <div class="actions">
        <button type="button" class="button" onClick={startOver}>
          {text.back}
        </button>
        <button type="submit" class="button primary" disabled={tooLarge}>
          {file ? text.file.import : text.download}
        </button>
      </div>
    </form>
  );

  return (
    <div class="picker">
      <Masthead />
      <main>
        <header class="picker-head">
          <h1>{text.title}</h1>
          <div hidden={locked || !!importing.progress}>
            <PlaceSearch onPick={pickPlace} />
          </div>
        </header>
        <WorldMap
          basemapUrl={settings.basemap_url}
          area={used}
          framed={framed}
          refused={tooLarge}
          locked={locked || !!importing.progress}
          onChange={setArea}
          onPick={(spot, near, far) => choose(areaAt(spot), near, far)}
        />
        <div class="picker-body">
          {importing.progress ? (
            <ImportProgress progress={importing.progress} onCancel={importing.cancel} />
          ) : locked ? (
            <>
              <RegionLock onUnlocked={() => setLocked(false)} />
              <RegionList regions={regions} />
            </>
          ) : (
            <>
              {area || file ? (
                order
              ) : (
                <>
                  <Failure error={importing.error} />
                  <Suggestions onPick={pickSuggestion} />
                </>
              )}
              <FileDrop mostBytes={settings.most_upload_bytes} onFile={pickFile} />
              <RegionList regions={regions} />
            </>
          )}
          <p class="aside sources">
            {text.namesFrom}{" "}
            <a href="https://www.geonames.org/" target="_blank" rel="noreferrer">
              GeoNames
            </a>{" "}
            (CC BY 4.0). {text.outlinesFrom} Natural Earth.
          </p>
        </div>
      </main>
    </div>
  );
}
