import { useLayoutEffect, useRef } from "preact/hooks";
import { Legible } from "../../../ui/Legible";
import { At } from "../art/At";
import { TEAM_COLOURS, VoucherFace, WarningSign } from "../art/tokens";
import type { Layout } from "../logic/layout";
import type { Step, View } from "../models";
import { useElectricityText } from "../text";

interface Props {
  layout: Layout;
  view: View;
  steps: Step[];
  /** The node that a hint or a warning is about. */
  marked: string | undefined;
  busy: boolean;
  onPick(step: Step): void;
}

/** The nodes that the line may go to next. */
export function Targets({ layout, view, steps, marked, busy, onPick }: Props) {
  const text = useElectricityText();
  const group = useRef<SVGGElement>(null);
  const byKeyboard = useRef(false);
  const tip = layout.at(view.teams[view.builder]!.line.at(-1)!);

  // The target that had the focus is gone once it is played, so hand the focus on.
  useLayoutEffect(() => {
    if (byKeyboard.current && document.activeElement === document.body) {
      group.current?.querySelector<SVGElement>(".target")?.focus({ preventScroll: true });
    }
  });

  return (
    <g ref={group} stroke={TEAM_COLOURS[view.builder]}>
      {steps.map((step) => {
        const spot = layout.at(step.to);
        const angle = Math.atan2(spot[1] - tip[1], spot[0] - tip[0]);
        const eighth = Math.round(angle / (Math.PI / 4) + (layout.backdrop?.up ?? 0) / 45);
        const kind = layout.obstacles.find(({ id }) => id === step.obstacle)?.kind;
        return (
          <At key={step.to} spot={spot}>
            {/* biome-ignore lint/a11y/useSemanticElements: SVG has no button element */}
            <g
              role="button"
              tabindex={0}
              class={`target${step.doomed ? " doomed" : ""}${step.to === marked ? " marked" : ""}`}
              data-to={step.to}
              aria-disabled={busy}
              aria-label={text.step(text.directions.at(eighth % 8)!, step, kind)}
              onClick={() => {
                byKeyboard.current = false;
                onPick(step);
              }}
              onKeyDown={(event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                byKeyboard.current = true;
                onPick(step);
              }}
            >
              <circle class="reach" r="40" />
              <circle class="ring" r={step.arrives ? 50 : 30} />
              <g stroke="none">
                {step.voucher && (
                  <At spot={[-27, -27]} scale={0.85}>
                    <VoucherFace voucher={step.voucher} />
                  </At>
                )}
                {step.doomed && (
                  <At spot={[27, -27]} scale={1.1}>
                    <WarningSign />
                  </At>
                )}
                {step.volts > 0 && (
                  <g class="price">
                    <Legible size={18} y={24} most={1.6}>
                      <rect x="-27" y="21" width="54" height="23" rx="11.5" />
                      <text y="39">{step.volts} V</text>
                    </Legible>
                  </g>
                )}
              </g>
            </g>
          </At>
        );
      })}
    </g>
  );
}
