import type { OptionFieldsProps } from "../../shell/game";
import { FigureField } from "../../shell/home/FigureField";
import type { Options } from "./shapes";
import { useEcopolisText } from "./text";

const PRINTED_TARGET = 6;

export function OptionFields({ options, onChange }: OptionFieldsProps<Options>) {
  const text = useEcopolisText().options;
  return (
    <FigureField
      label={text.target}
      usual={[3, 4, 5, 6, 7, 8, 9, 10]}
      value={options.target ?? PRINTED_TARGET}
      write={(count) => text.buildings(count, count === PRINTED_TARGET)}
      onChange={(target) => onChange({ target })}
    />
  );
}
