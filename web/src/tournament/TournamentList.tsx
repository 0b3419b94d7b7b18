import "./tournament.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { afterJobs } from "../api/jobs";
import { createTournament, listTournaments, type Tournament } from "../api/tournaments";
import type { GameInfo, Job } from "../api/types";
import { titleOf } from "../games/registry";
import type { GamePage } from "../match/game";
import { BoardChoice } from "../match/setup/BoardChoice";
import type { BoardOptions } from "../match/setup/BoardForm";
import { LaunchStatus } from "../match/setup/LaunchStatus";
import { LandChoice } from "../match/setup/land/LandChoice";
import { TimingChoice, UNTIMED } from "../match/setup/TimingChoice";
import { useText } from "../text/language";
import { Choice } from "../ui/Choice";
import { standingsLink } from "../ui/links";
import { useLoaded } from "../ui/useLoaded";
import { useRequest } from "../ui/useRequest";
import { useTournamentText } from "./text";

interface Props {
  games: { info: GameInfo; game: GamePage }[];
}

function TournamentForm({ games }: Props) {
  const text = useTournamentText();
  const [name, setName] = useState("");
  const [chosen, setChosen] = useState(0);
  const [system, setSystem] = useState<Tournament["system"]>("swiss");
  const [options, setOptions] = useState<BoardOptions>({});
  const [refused, setRefused] = useState(false);
  const [timing, setTiming] = useState(UNTIMED);
  const [job, setJob] = useState<Job>();
  const { busy, error, run } = useRequest();
  const left = useMemo(() => new AbortController(), []);
  useEffect(() => () => left.abort(), [left]);
  const { info, game } = games[chosen]!;
  const gameText = useText(game.text);
  const RegionChoice = info.uses_map ? BoardChoice : LandChoice;

  function chooseGame(index: number) {
    setChosen(index);
    setOptions({});
    setRefused(false);
  }

  function submit(event: Event) {
    event.preventDefault();
    const wish = { name, game: info.id, options: { ...options }, system, ...timing };
    run(async () => {
      const created = await afterJobs<Tournament>(
        () => createTournament(wish),
        setJob,
        left.signal,
      );
      if (created) location.hash = standingsLink(created.id);
    });
  }

  return (
    <form class="entry-form" onSubmit={submit}>
      <label class="field">
        <span>{text.form.name}</span>
        <input
          required
          maxLength={40}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <label class="field">
        <span>{text.form.game}</span>
        <select value={chosen} onChange={(event) => chooseGame(+event.currentTarget.value)}>
          {games.map(({ info: { id, title } }, index) => (
            <option key={id} value={index}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {info.takes_region && (
        <RegionChoice
          key={info.id}
          info={info}
          page={game}
          value={options}
          onChange={setOptions}
          onRefused={setRefused}
        />
      )}
      {game.OptionFields && <game.OptionFields options={options as never} onChange={setOptions} />}
      <Choice
        legend={text.form.system}
        options={(["swiss", "all_play_all"] as const).map((value) => ({
          value,
          label: text.systems[value],
        }))}
        value={system}
        onChange={setSystem}
      />
      <p class="aside">{text.form.explained[system]}</p>
      <TimingChoice value={timing} onChange={setTiming} />
      <LaunchStatus launch={{ job: busy ? job : undefined, error }} game={gameText} />
      <button type="submit" class="button primary" disabled={busy || refused}>
        {text.form.create}
      </button>
    </form>
  );
}

/** The host's tournaments, and the form for a new one. */
export function TournamentList({ games }: Props) {
  const text = useTournamentText().list;
  const { value: tournaments } = useLoaded("tournaments", listTournaments);
  const [creating, setCreating] = useState(false);
  return (
    <section class="card">
      <h2>{text.title}</h2>
      <ul class="tournament-list">
        {tournaments?.map(({ id, name, game, players, rounds }) => (
          <li key={id}>
            <a href={standingsLink(id)}>{name}</a>
            <small>
              {titleOf(game)} · {text.size(players, rounds)}
            </small>
          </li>
        ))}
      </ul>
      {creating ? (
        <TournamentForm
          games={games.filter(({ info }) => info.min_seats <= 2 && info.max_seats >= 2)}
        />
      ) : (
        <button type="button" class="button" onClick={() => setCreating(true)}>
          {text.add}
        </button>
      )}
    </section>
  );
}
