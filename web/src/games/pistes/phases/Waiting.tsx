import { Prompt } from "../../../shell/match/slots";
import { WatchingCoach } from "../lesson/coaches";
import type { View } from "../shapes";
import { usePistesText } from "../text";

export function Waiting({ view }: { view: View }) {
  const { round, driver } = view;
  const text = usePistesText();
  const title = driver === null ? text.waiting.shop : text.waiting.leg(text.seatName(driver));
  return (
    <Prompt eyebrow={text.round(round)} title={title}>
      <div class="thinking" />
      <WatchingCoach view={view} />
    </Prompt>
  );
}
