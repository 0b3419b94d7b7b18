import {
  cloud,
  dots,
  fill,
  house,
  line,
  panel,
  panes,
  pine,
  sun,
  tree,
  turbine,
} from "./art/parts";

/** A town between its wind farm and its factory. */
export function Cover() {
  return (
    <svg viewBox="0 0 200 110" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="200" height="110" fill="#a9d9ee" />
      <circle cx="150" cy="27" r="19" fill="#fdf0b8" opacity="0.6" />
      {sun(150, 27, 12)}
      {cloud({ x: 72, y: 27, size: 0.9 })}
      {cloud({ x: 184, y: 22, size: 0.6 })}
      <path d="M0 66q35-22 75-4t125-8v56H0z" fill="#7fb98a" />
      {turbine({ x: 20, y: 62, size: 0.85 })}
      {turbine({ x: 46, y: 60, size: 0.65 })}
      {cloud({ x: 180, y: 47, size: 0.7 }, "slate")}
      {fill("brick", "M171 84V50h6v34z")}
      {fill("slate", "M140 84V68l11-7v7l11-7v8h24v15z")}
      {panes("sun", 145, 73, 5, 1, 8)}
      {fill("rose", "M68 84V48h20v36z")}
      {fill("navy", "M90 84V27h25v57z")}
      {fill("sun", "M117 84V53h20v31z")}
      {panes("white", 72, 52, 2, 4, 8)}
      {panes("glass", 93.5, 31, 3, 7)}
      {panes("white", 121, 57, 2, 3, 8)}
      {dots("leaf", 3.5, [73, 46], [79, 45], [84, 46])}
      <path d="M0 82q100-5 200 0v28H0z" fill="#9ccb7c" />
      {house({ x: 53, y: 84, size: 0.9 })}
      {panel({ x: 22, y: 85, size: 0.7 })}
      {line("sand", "M0 95h200", 6)}
      {fill("white", "M78 95q0-13 7-13h40q7 0 7 13z")}
      {fill("pine", "M78 95v-3h54v3z")}
      {panes("navy", 85, 85, 7, 1, 6)}
      {tree({ x: 150, y: 104, size: 0.8 })}
      {pine({ x: 186, y: 106, size: 0.9 })}
      {tree({ x: 38, y: 107, size: 0.7 })}
    </svg>
  );
}
