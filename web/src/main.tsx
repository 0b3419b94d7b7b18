import "@fontsource-variable/source-serif-4/wght.css";
import "@fontsource-variable/source-serif-4/wght-italic.css";
import "@fontsource/barlow-semi-condensed/500.css";
import "@fontsource/barlow-semi-condensed/700.css";
import "./shell/theme.css";
import { render } from "preact";
import { App } from "./shell/App";

render(<App />, document.getElementById("app")!);
