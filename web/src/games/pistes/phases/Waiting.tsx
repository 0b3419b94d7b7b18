import { Prompt } from "../../../shell/match/slots";
import type { View } from "../shapes";
import { usePistesText } from "../text";

export function Waiting({ view: { round, driver } }: { view: View }) {
  const text = usePistesText();
  const title = driver === null ? text.waiting.shop : text.waiting.leg(text.seatName(driver));
  return (
    <Prompt eyebrow={text.round(round)} title={title}>
      <div class="thinking" />
    </Prompt>
  );
}
