import { Picker } from "./Picker";
import { RegionPage } from "./region/RegionPage";

/** The picker, or with a name that region's page. */
export const Regions = ({ name }: { name: string }) =>
  name ? <RegionPage key={name} name={name} /> : <Picker />;
