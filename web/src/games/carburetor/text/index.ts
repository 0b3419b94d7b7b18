import { useText } from "../../../text/language";
import { en } from "./en";
import { fr } from "./fr";

export type Text = typeof en;
export const catalogue = { en, fr };
export const useCarburetorText = () => useText(catalogue);
