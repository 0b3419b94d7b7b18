import { ApiError } from "../../../api/client";
import { Rating } from "../../../shell/home/Rating";
import type { useRatedBoard } from "../../../shell/home/useRatedBoard";
import { LaunchStatus } from "../../../shell/LaunchStatus";
import type { Options } from "../shapes";
import { usePistesText } from "../text";

interface Props {
  survey: ReturnType<typeof useRatedBoard>;
  options: Options;
  onPatch(patch: Options): void;
}

interface Advice {
  remedy?: Options | null;
  name?: string;
  suggestions?: string[];
}

/** The course's rating, or why it is refused and what would mend it. */
export function Verdict({ survey, options, onPatch }: Props) {
  const text = usePistesText();
  const { laid, job, error } = survey;
  const {
    remedy,
    name,
    suggestions = [],
  } = (error instanceof ApiError ? error.problem.params : {}) as Advice;
  const misspelt = options.start === name ? "start" : "finish";
  const offer = (label: string, patch: Options) => (
    <button key={label} type="button" class="button" onClick={() => onPatch(patch)}>
      {label}
    </button>
  );
  return (
    <div class="verdict" aria-live="polite">
      {laid?.rating && <Rating proposal={laid.rating} game={text} />}
      {!laid && !job && !error && <small>{text.course.surveying}</small>}
      <LaunchStatus launch={survey} game={text} />
      {remedy && offer(text.course.remedy(remedy), remedy)}
      {suggestions.map((town) => offer(town, { [misspelt]: town }))}
    </div>
  );
}
