import { en } from "./en";
import { fr } from "./fr";
import { useText } from "./language";

/** The texts of the shell and the map kit. Each game has a catalogue of its own. */
export const useShellText = () => useText({ en, fr });
