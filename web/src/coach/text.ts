import { useText } from "../text/language";

export const en = {
  offer: "Learn by playing",
  newcomer: "New here? A guided game takes 3 minutes.",
  title: "Guide",
  next: "Next",
  skip: "Skip",
  skipLabel: "Skip the guide",
  pick: (byFinger: boolean) => `${byFinger ? "Tap" : "Click"} the gold ring.`,
  graduate: "Play a real match",
};

export const fr: typeof en = {
  offer: "Apprendre en jouant",
  newcomer: "Vous débutez ? Une partie guidée dure 3 minutes.",
  title: "Guide",
  next: "Suite",
  skip: "Fermer",
  skipLabel: "Fermer le guide",
  pick: (byFinger) => `${byFinger ? "Touchez" : "Cliquez sur"} l’anneau doré.`,
  graduate: "Jouer pour de bon",
};

export const useCoachText = () => useText({ en, fr });
