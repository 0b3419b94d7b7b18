import { useText } from "../../../text/language";
import { en } from "./en";
import { fr } from "./fr";

export const catalogue = { en, fr };
export const useEnixText = () => useText(catalogue);
