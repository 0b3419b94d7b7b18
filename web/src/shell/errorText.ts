import { ApiError } from "../api/client";
import { word } from "../text/codes";
import type { ShellText } from "../text/en";
import type { GameText } from "./game";

/** Word a failure: by the game's or the page's own catalogue, then the shell's, then as the server put it. */
export function errorText(
  error: unknown,
  shell: ShellText,
  own?: Pick<GameText, "refusals">,
): string {
  if (!(error instanceof ApiError)) return shell.unexpected;
  const { problem } = error;
  return word(own?.refusals ?? {}, problem) ?? word(shell.problems, problem) ?? problem.detail;
}
