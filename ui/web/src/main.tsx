import "@fontsource/jetbrains-mono/latin-400.css";
import "./style/tokens.css";
import "./style/page.css";
import "./style/controls.css";
import "./style/card.css";
import { render } from "preact";
import { App } from "./app/App";
import { claimCollection } from "./app/tab";
import { watchForUpdates } from "./app/updates";

claimCollection(false);
watchForUpdates();
render(<App />, document.body);
