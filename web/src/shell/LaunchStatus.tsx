import { useShellText } from "../text";
import { word } from "../text/codes";
import type { GameText } from "./game";
import type { Launch } from "./useLaunch";
import { Warning } from "./Warning";

export function LaunchStatus({
  launch,
  game,
}: {
  launch: Pick<Launch, "job" | "error">;
  game: GameText;
}) {
  const text = useShellText();
  if (launch.error) return <Warning error={launch.error} own={game} />;
  if (!launch.job) return null;
  return (
    <label class="job">
      {word(text.stages, { code: launch.job.stage ?? "" }) ?? text.stages.queued}
      <progress value={launch.job.progress} />
    </label>
  );
}
