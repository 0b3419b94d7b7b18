import type { OptionFieldsProps } from "../../match/game";
import { Choice } from "../../ui/Choice";
import type { Options } from "./models";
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
      onChange={(variant) => onChange({ ...options, variant })}
      stacked
    />
  );
}
