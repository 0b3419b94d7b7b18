import { api } from "../../../api/client";
import { useShellText } from "../../../text";
import { Choice } from "../../../ui/Choice";
import { PICKER_LINK } from "../../../ui/links";
import { useRequest } from "../../../ui/useRequest";
import { Warning } from "../../../ui/Warning";
import { BoardChoice, type BoardChoiceProps } from "../BoardChoice";
import type { BoardOptions } from "../BoardForm";

/** Where a tabletop game's board comes from. Its other options stay as they are. */
export function LandChoice({ value, onChange, ...props }: BoardChoiceProps) {
  const text = useShellText().land;
  const { region, centre, ...others } = value;
  const isReal = region !== undefined;
  const move = (place: BoardOptions) => onChange({ ...others, ...place });

  const asking = useRequest();

  function choose(wantsReal: boolean) {
    if (!wantsReal) return move({});
    asking.run(async () => {
      move({ region: (await api.regions()).find(({ shipped }) => shipped)!.name });
    });
  }

  return (
    <>
      <Choice
        legend={text.board}
        options={[
          { value: false, label: text.own },
          { value: true, label: text.real },
        ]}
        value={isReal}
        onChange={choose}
      />
      <Warning error={asking.error} />
      {isReal && (
        <>
          <BoardChoice {...props} value={{ region, centre }} onChange={move} />
          <a class="link" href={PICKER_LINK}>
            {text.another}
          </a>
        </>
      )}
    </>
  );
}
