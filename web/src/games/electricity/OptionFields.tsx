import type { OptionFieldsProps } from "../../shell/game";
import { Choice } from "../../shell/home/Choice";
import type { Options } from "./shapes";
import { useElectricityText } from "./text";

export function OptionFields({ options, onChange }: OptionFieldsProps<Options>) {
  const text = useElectricityText();
  const variants = text.variants.map(({ name, body }, index) => ({
    value: index + 1,
    label: (
      <>
        <strong>{`${index + 1}. ${name}`}</strong>
        <small>{body}</small>
      </>
    ),
  }));
  return (
    <Choice
      legend={text.variant}
      options={variants}
      value={options.variant ?? 1}
      onChange={(variant) => onChange({ variant })}
      stacked
    />
  );
}
