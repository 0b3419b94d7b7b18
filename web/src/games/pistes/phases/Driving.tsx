import { Ink } from "../../../map/Ink";
import { Prompt } from "../../../shell/match/slots";
import { WatchingCoach } from "../lesson/coaches";
import { MeasuredLeg } from "../marks";
import { Roll } from "../Roll";
import type { Board, Drive, View } from "../shapes";
import { usePistesText } from "../text";
import type { Act } from "../useReplay";

interface Props {
  board: Board;
  view: View;
  drive: Drive;
  act: Act;
  onSkip(): void;
}

/** One leg acted out: the dice, the cell, the drive. */
export function Driving({ board, view, drive, act, onSkip }: Props) {
  const text = usePistesText();
  return (
    <>
      <Ink>
        <MeasuredLeg board={board} points={drive.points} measure={drive.measure} />
      </Ink>
      <Prompt
        eyebrow={text.round(drive.round)}
        title={text.roll.title(text.seatName(drive.seat), drive.measure.cost)}
      >
        <Roll tariff={board.tariff} drive={drive} rolling={act === "roll"} />
        <div class="actions">
          <button type="button" class="button" onClick={onSkip}>
            {text.roll.skip}
          </button>
        </div>
      </Prompt>
      <WatchingCoach view={view} rolling />
    </>
  );
}
