import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { useText } from "../../text/language";
import { Choice } from "../../ui/Choice";
import type { GamePage } from "../game";
import { PrintButton } from "../print/PrintButton";
import { BoardChoice } from "./BoardChoice";
import type { BoardOptions } from "./BoardForm";
import { LaunchStatus } from "./LaunchStatus";
import { LandChoice } from "./land/LandChoice";
import { NameFields } from "./NameField";
import { SeatEditor } from "./SeatEditor";
import { TimingChoice } from "./TimingChoice";
import { useLaunch } from "./useLaunch";
import { ShownBoard } from "./useRatedBoard";
import type { Setup } from "./useSetup";

interface Props {
  info: GameInfo;
  game: GamePage;
  setup: Setup;
}

/** The home page's form for a new match: seats, names, board and clock. */
export function MatchSetup({ info, game, setup }: Props) {
  const text = useShellText();
  const gameText = useText(game.text);
  const { options, seats, timing, request, change } = setup;
  const launch = useLaunch(request);
  const setOptions = (options: BoardOptions) => change({ options });

  const RegionChoice = info.uses_map ? BoardChoice : LandChoice;

  function submit(event: Event) {
    event.preventDefault();
    launch.start(request);
  }

  return (
    <form class="card" onSubmit={submit}>
      <h2>{text.setup.title}</h2>
      <SeatEditor info={info} game={game} seats={seats} onChange={(seats) => change({ seats })} />
      <NameFields seats={seats} seatName={gameText.seatName} />
      {info.takes_region && (
        <ShownBoard.Provider value={setup.setShown}>
          <RegionChoice
            info={info}
            page={game}
            value={options}
            onChange={setOptions}
            onRefused={setup.setRefused}
          />
        </ShownBoard.Provider>
      )}
      {info.uses_map && !setup.refused && (
        <PrintButton gameId={info.id} game={gameText} board={options} />
      )}
      {game.OptionFields && <game.OptionFields options={options as never} onChange={setOptions} />}
      <TimingChoice value={timing} onChange={(timing) => change({ timing })} />
      {seats.includes("open") && (
        <Choice
          legend={text.setup.hints}
          options={(["off", "shown"] as const).map((value) => ({
            value,
            label: text.setup.hintRules[value],
          }))}
          value={setup.hints}
          onChange={(hints) => change({ hints })}
        />
      )}
      <LaunchStatus launch={launch} game={gameText} />
      {setup.refused && <p class="aside">{text.setup.noBoard}</p>}
      <button type="submit" class="button primary" disabled={launch.busy || !setup.canStart}>
        {seats.includes("open") ? text.setup.invite : text.setup.start}
      </button>
    </form>
  );
}
