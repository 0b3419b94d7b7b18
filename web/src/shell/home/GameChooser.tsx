import type { GameInfo } from "../../api/types";
import { useShellText } from "../../text";
import { useLanguage } from "../../text/language";
import type { GamePage } from "../game";

interface Props {
  games: { info: GameInfo; game: GamePage }[];
  chosen: number;
  onChoose(index: number): void;
}

/** The games, like folded maps on a shelf. */
export function GameChooser({ games, chosen, onChoose }: Props) {
  const text = useShellText();
  const language = useLanguage();
  return (
    <nav class="shelf" aria-label={text.games}>
      {games.map(({ info, game }, index) => (
        <button
          key={info.id}
          type="button"
          aria-pressed={index === chosen}
          onClick={() => onChoose(index)}
        >
          <game.Cover />
          <span>
            <strong>{game.text[language].title}</strong>
            <small>{text.players(info.min_seats, info.max_seats)}</small>
          </span>
        </button>
      ))}
    </nav>
  );
}
