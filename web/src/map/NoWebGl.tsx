import { useShellText } from "../text";

/** Stands in for a map that the browser cannot draw. */
export function NoWebGl() {
  const text = useShellText().map;
  return (
    <div class="card no-webgl" role="alert">
      <h2>{text.noWebGl}</h2>
      <p>{text.noWebGlAdvice}</p>
    </div>
  );
}
