import type { Position } from "../../api/types";
import { useShellText } from "../../text";
import type { GameText } from "../game";
import { LaunchStatus } from "../LaunchStatus";
import { useLaunch } from "../useLaunch";

interface Props {
  position: Position;
  held: number[];
  game: GameText;
  hasSides: boolean;
}

/** Start another match with the same options and the same kinds of player. */
export function Rematch({ position, held, game, hasSides }: Props) {
  const text = useShellText();
  const launch = useLaunch();
  if (!held.length) return null;

  const seats = position.seats.map(({ seat, kind, level, away }) => {
    if (kind === "bot" && !away) return `bot:${level}`;
    return held.includes(seat) ? "me" : "open";
  });
  const { options, turn_seconds, on_timeout } = position;
  const same = { game: position.game, options, turn_seconds, on_timeout };
  const button = (label: string, style: string, order: string[]) => (
    <button
      type="button"
      class={style}
      disabled={launch.busy}
      onClick={() => launch.start({ ...same, seats: order })}
    >
      {label}
    </button>
  );

  return (
    <>
      <LaunchStatus launch={launch} game={game} />
      <div class="actions">
        {hasSides &&
          held.length < seats.length &&
          button(text.swapSides, "button", seats.toReversed())}
        {button(text.playAgain, "button primary", seats)}
      </div>
    </>
  );
}
