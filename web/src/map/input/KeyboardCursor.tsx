/** Playing on the map by keyboard, with a cursor that is both drawn and spoken. */

import "./keyboardCursor.css";
import { createContext, createPortal } from "preact";
import { useContext, useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { keepInSight, useMap } from "../camera";
import { Overlay, Pin } from "../Overlay";
import type { XY } from "../paper";
import { useMapText } from "../text";
import type { Steering } from "./cursorMoves";

const BEARINGS: Record<string, number> = {
  ArrowUp: 0,
  ArrowRight: 90,
  ArrowDown: 180,
  ArrowLeft: 270,
};
const PAGES: Record<string, 1 | -1> = { PageDown: 1, PageUp: -1 };

/** The map's live region. It outlasts each phase, since one that is new is not read out. */
export const LiveRegion = createContext<HTMLElement | null>(null);

let byKeyboard = false;
addEventListener("keydown", () => (byKeyboard = true), true);
addEventListener("pointerdown", () => (byKeyboard = false), true);

/** Give an element the focus, if a keyboard player lost it with the button that they pressed. */
export function recoverFocus(element: HTMLElement | null): void {
  if (byKeyboard && document.activeElement === document.body) element?.focus();
}

function actionFor({ key, shiftKey }: KeyboardEvent, { onArrow, onPage, space }: Props) {
  const [bearing, page] = [BEARINGS[key], PAGES[key]];
  if (bearing !== undefined) return () => onArrow(bearing, shiftKey);
  if (page) return () => onPage(page, shiftKey);
  if (key === " " && space) return space.onPress;
  if (key !== " " && key !== "Enter") return undefined;
  return () => document.querySelector<HTMLElement>(".prompt .confirm")?.focus();
}

interface Props extends Steering {
  at: XY;
  /** What is under the cursor or, before it has moved, how things stand. */
  says: string;
  /** What the page keys do. */
  paging: string;
  space?: { does: string; onPress(): void };
}

/** Take the keys, while the map has the focus, for as long as this is mounted. */
export function KeyboardCursor(props: Props) {
  const { at, says, paging, space } = props;
  const [map, voice, text, id] = [useMap(), useContext(LiveRegion), useMapText().keys, useId()];
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    const canvas = map.getCanvas();
    function press(event: KeyboardEvent) {
      const action = actionFor(event, latest.current);
      if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // MapLibre would pan as well.
      event.stopPropagation();
      action();
    }
    canvas.addEventListener("keydown", press);
    canvas.setAttribute("aria-describedby", id);
    return () => {
      canvas.removeEventListener("keydown", press);
      canvas.removeAttribute("aria-describedby");
    };
  }, [map, id]);
  useEffect(() => recoverFocus(map.getCanvas()), [map]);
  const first = useRef(at);
  useEffect(() => {
    // Until the cursor moves, the camera is the game's to frame.
    if (at !== first.current && map.getCanvas().matches(":focus-visible")) keepInSight(map, at);
  }, [map, ...at]);

  const entry = (keys: string, does: string) => (
    <li>
      <kbd>{keys}</kbd> {does}
    </li>
  );
  return (
    <>
      <Overlay>
        <Pin at={at} class="key-cursor">
          <circle r="20" />
          <circle r="20" />
        </Pin>
      </Overlay>
      {voice && createPortal(says, voice)}
      <ul id={id} class="key-list">
        {entry(text.arrows, text.move)}
        {entry(text.shift, text.finely)}
        {entry(text.pages, paging)}
        {space && entry(text.space, space.does)}
        {entry(text.enter, text.toButton)}
      </ul>
    </>
  );
}
