import type { ComponentChildren } from "preact";
import { useShellText } from "../text";
import { errorText } from "./errorText";
import { Masthead } from "./Masthead";
import { HOME_LINK } from "./route";

/** A whole screen that holds one card. */
export function Interlude({ children }: { children: ComponentChildren }) {
  return (
    <div class="interlude">
      <Masthead />
      <main>{children}</main>
    </div>
  );
}

/** The screen while something loads, or after it has failed to. */
export function Pending({ error }: { error?: unknown }) {
  const text = useShellText();
  return (
    <Interlude>
      {error ? (
        <section class="card">
          <h1>{text.failure.title}</h1>
          <p role="alert">{errorText(error, text)}</p>
          <div class="actions">
            <a class="button" href={HOME_LINK}>
              {text.home}
            </a>
            <button type="button" class="button primary" onClick={() => location.reload()}>
              {text.failure.retry}
            </button>
          </div>
        </section>
      ) : (
        <p class="loading">{text.loading}</p>
      )}
    </Interlude>
  );
}
