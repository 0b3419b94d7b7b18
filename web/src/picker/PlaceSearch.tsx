import { useEffect, useId, useState } from "preact/hooks";
import { afterJobs } from "../api/jobs";
import { pause } from "../api/pause";
import { Failure } from "./Failure";
import { type Hit, pickerApi } from "./requests";
import { usePickerText } from "./text";

const TYPING_PAUSE_MS = 120;

interface Answer {
  to?: string;
  hits?: Hit[];
  preparing?: boolean;
  error?: unknown;
}

/** The latest answer stays on show until the next comes, so the list does not flicker. */
function useAnswer(query: string): Answer {
  const [answer, setAnswer] = useState<Answer>({});
  useEffect(() => {
    const stale = new AbortController();
    const report = (news: Answer) => stale.signal.aborted || setAnswer({ to: query, ...news });
    pause(TYPING_PAUSE_MS, stale.signal)
      .then(() =>
        afterJobs<{ places: Hit[] }>(
          () => pickerApi.places(query),
          () => report({ preparing: true }),
          stale.signal,
        ),
      )
      .then(
        (found) => report({ hits: found?.places }),
        (error) => report({ error }),
      );
    return () => stale.abort();
  }, [query]);
  return answer;
}

export function PlaceSearch({ onPick }: { onPick(hit: Hit): void }) {
  const text = usePickerText();
  const listId = useId();
  const [query, setQuery] = useState("");
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(0);
  const [entered, setEntered] = useState(false);
  const answer = useAnswer(query.trim());
  const hits = (open && query.trim() && answer.hits) || [];
  const settled = answer.to === query.trim() && !!answer.hits;

  function pick(hit: Hit) {
    setQuery(hit.name);
    setOpen(false);
    onPick(hit);
  }

  // Enter may come before the answer to what was typed, and must not pick from the one before.
  useEffect(() => {
    if (!entered || !settled) return;
    setEntered(false);
    if (hits[active]) pick(hits[active]);
  }, [entered, settled]);

  function onKeyDown(event: KeyboardEvent) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) setActive(hits.length && (active + step + hits.length) % hits.length);
    else if (event.key === "Enter" && !event.isComposing) setEntered(true);
    else if (event.key !== "Escape") return;
    event.preventDefault();
    setOpen(event.key !== "Escape");
  }

  return (
    <div class="place-search">
      <div class="field">
        <input
          type="search"
          // Preact's types allow this role only beside `list`.
          list={undefined}
          // biome-ignore lint/a11y/noRedundantRoles: with no list, the role is not implied
          role="combobox"
          aria-label={text.search.label}
          aria-expanded={hits.length > 0}
          aria-controls={listId}
          aria-activedescendant={hits.length ? `${listId}-${active}` : undefined}
          placeholder={text.search.placeholder}
          autocomplete="off"
          spellcheck={false}
          maxLength={200}
          value={query}
          onInput={(event) => {
            setQuery(event.currentTarget.value);
            setOpen(true);
            setActive(0);
            setEntered(false);
          }}
          onFocus={() => setOpen(true)}
          onBlur={() => setOpen(false)}
          onKeyDown={onKeyDown}
        />
        <div class="hits" id={listId} role="listbox" hidden={!hits.length}>
          {hits.map((hit, index) => (
            <button
              key={index}
              id={`${listId}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onMouseDown={(event) => event.preventDefault()}
              onMouseMove={() => setActive(index)}
              onClick={() => pick(hit)}
            >
              <strong>{hit.name}</strong>
              <small>{text.search.whereabouts(hit).filter(Boolean).join(" · ")}</small>
            </button>
          ))}
        </div>
      </div>
      <div role="status">
        {answer.preparing && <p class="aside">{text.search.preparing}</p>}
        {settled && answer.to && !answer.hits?.length && (
          <p class="advice">{text.search.noMatch(answer.to)}</p>
        )}
      </div>
      <Failure error={answer.error} />
    </div>
  );
}
