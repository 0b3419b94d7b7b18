/** The inks of a printed road map. */
export const INK = {
  paper: "#f8f2df",
  margin: "#fdfaf0",
  black: "#2b2620",
  name: "#6b604f",
  grid: "#5f93b5",
  wood: "#d3e3ad",
  tree: "#a9c583",
  built: "#f0dcc0",
  water: "#b5dbec",
  shore: "#4f9cc4",
  red: "#df3b2c",
  yellow: "#fbd737",
  white: "#ffffff",
  motorway: "#d9a08c",
};
