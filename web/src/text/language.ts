import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../storage";

export const LANGUAGES = { en: "English", fr: "Français" };
export type Language = keyof typeof LANGUAGES;

/** The same texts in every language. The English one gives the type, so none can be left out. */
export type Catalogue<Text> = Record<Language, Text>;

const listeners = new Set<(language: Language) => void>();
let current = preferredLanguage();

function preferredLanguage(): Language {
  const wishes = [recall("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
  return wishes.find((wish): wish is Language => Object.hasOwn(LANGUAGES, String(wish))) ?? "en";
}

export function setLanguage(language: Language): void {
  current = language;
  remember("language", language);
  for (const listener of listeners) listener(language);
}

export function useLanguage(): Language {
  const [, setSeen] = useState(current);
  useEffect(() => {
    listeners.add(setSeen);
    setSeen(current);
    return () => void listeners.delete(setSeen);
  }, []);
  return current;
}

export function useText<Text>(catalogue: Catalogue<Text>): Text {
  return catalogue[useLanguage()];
}
