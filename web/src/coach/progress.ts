/** How far this browser has come with each game's guided first match. */

import type { Position } from "../api/types";
import { recall, remember } from "../storage";

interface Progress {
  /** The guided match, until it ends or its guide is sent away. */
  match?: string;
  /** The ids of the explanations that have been read. */
  heard?: string[];
  done?: boolean;
}

export const progressIn = (game: string) => recall<Progress>(`lesson.${game}`) ?? {};

export const saveProgress = (game: string, progress: Progress) =>
  remember(`lesson.${game}`, progress);

export const isGuided = ({ game, id }: Position) => progressIn(game).match === id;
