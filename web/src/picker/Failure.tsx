import { Warning } from "../shell/Warning";
import { usePickerText } from "./text";

export const Failure = ({ error }: { error: unknown }) => (
  <Warning error={error} own={usePickerText()} />
);
