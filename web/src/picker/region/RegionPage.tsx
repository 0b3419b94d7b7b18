import { isLockedOut } from "../RegionLock";
import "../picker.css";
import { useEffect, useState } from "preact/hooks";
import type { NamedRegion } from "../../api/types";
import { loadGames } from "../../games/loadGame";
import { useShellText } from "../../text";
import { LoadingPage } from "../../ui/CardPage";
import { PICKER_LINK } from "../../ui/links";
import { PageHeader } from "../../ui/PageHeader";
import { useLoaded } from "../../ui/useLoaded";
import { pickerApi } from "../requests";
import { Trash } from "../Trash";
import { usePickerText } from "../text";
import { GameProposal } from "./GameProposal";
import { RegionFacts } from "./RegionFacts";
import { RegionTitle } from "./RegionTitle";

const MEASURED_POLL_MS = 10_000;

/** Bots replace an estimated rating within minutes, so the region is asked for until they have. */
function useMeasured(first: NamedRegion | undefined): NamedRegion | undefined {
  const [later, setLater] = useState<NamedRegion>();
  const region = later ?? first;
  const estimated = Object.values(region?.fit ?? {}).some((fit) => fit.estimated);
  useEffect(() => {
    if (!first || !estimated) return;
    const ask = () => pickerApi.region(first.name).then(setLater, () => {});
    const timer = setInterval(ask, MEASURED_POLL_MS);
    return () => clearInterval(timer);
  }, [first, estimated]);
  return region;
}

/** What a region holds, and the board that each game proposes on it. */
export function RegionPage({ name }: { name: string }) {
  const [restores, setRestores] = useState(0);
  return <LoadedPage key={restores} name={name} onRestored={() => setRestores(restores + 1)} />;
}

function LoadedPage({ name, onRestored }: { name: string; onRestored(): void }) {
  const [shell, text] = [useShellText(), usePickerText()];
  const { value, error } = useLoaded(name, () =>
    Promise.all([pickerApi.region(name), loadGames((info) => info.takes_region), isLockedOut()]),
  );
  const region = useMeasured(value?.[0]);
  if (!value || !region) return <LoadingPage error={error} />;
  return (
    <div class="home region-page">
      <PageHeader />
      <main>
        <section class="card">
          <a class="link" href={PICKER_LINK}>
            {text.region.another}
          </a>
          <RegionTitle region={region} lockedOut={value[2]} />
          <RegionFacts region={region} />
          {!value[2] && <Trash only={region.name} open onRestored={onRestored} />}
        </section>
        <div class="home-columns">
          {value[1].map((offer) => (
            <GameProposal key={offer.info.id} {...offer} region={region} />
          ))}
        </div>
      </main>
      <footer>{shell.footer}</footer>
    </div>
  );
}
