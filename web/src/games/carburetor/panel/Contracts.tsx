import { SeatIcon } from "../art/players";
import { ERAS } from "../logic/constants";
import { cleanYield, sum } from "../logic/economy";
import type { Island } from "../logic/island";
import type { Board, View } from "../models";
import { useCarburetorText } from "../text";

/** Each player's yield without fuel, and what the contract cards pay for the highest. */
export function Contracts({ board, island, view }: { board: Board; island: Island; view: View }) {
  const text = useCarburetorText();
  const cards = board.cards.filter((card) => card.effect === "contract");
  if (!cards.length) return null;
  const yields = view.players.map((_, seat) => cleanYield(island, view, seat));
  const prizes = ERAS.map((era) => sum(cards.map(({ amounts }) => amounts[era - 1]!)));
  return (
    <section class="contracts">
      <h2>{text.contracts.title}</h2>
      <ul>
        {yields.map((each, seat) => (
          <li key={seat} class={each && each === Math.max(...yields) ? "first" : ""}>
            <span role="img" aria-label={text.seatName(seat)}>
              <SeatIcon seat={seat} />
            </span>
            {text.money(each)}
          </li>
        ))}
      </ul>
      <p class="aside">{text.contracts.prizes(cards.length, prizes)}</p>
    </section>
  );
}
