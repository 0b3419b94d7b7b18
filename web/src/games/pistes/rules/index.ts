import { en } from "./en";
import { fr } from "./fr";

export const rules = { en, fr };
