import type { FunctionComponent } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { loadFormulas } from "../card/Formula";
import type { Params } from "../engine/calls";
import { call, isBusy, restartEngine } from "../engine/client";
import { Button, Link } from "../parts/controls";
import { Browse } from "../screens/Browse";
import { CardDetails } from "../screens/CardDetails";
import { Closed } from "../screens/Closed";
import { Copies } from "../screens/Copies";
import { DeckOptions, Decks } from "../screens/Decks";
import { Editor } from "../screens/Editor";
import { Exam } from "../screens/Exam";
import { Import } from "../screens/Import";
import { Mock } from "../screens/Mock";
import { More } from "../screens/More";
import { Preview } from "../screens/Preview";
import { Result } from "../screens/Result";
import { Review } from "../screens/Review";
import { Settings } from "../screens/Settings";
import { Starters } from "../screens/Starters";
import { Statistics } from "../screens/Statistics";
import { Today } from "../screens/Today";
import { openSource } from "./importing";
import { isTyping, useKeys } from "./keys";
import { alarm, notice, run } from "./notices";
import { go, goBack, route } from "./router";
import { tab } from "./tab";

const screens: Record<string, FunctionComponent<{ params: Params }>> = {
  today: Today,
  review: Review,
  browse: Browse,
  card: CardDetails,
  add: Editor,
  edit: Editor,
  import: Import,
  preview: Preview,
  starters: Starters,
  exam: Exam,
  mock: Mock,
  result: Result,
  statistics: Statistics,
  decks: Decks,
  deck: DeckOptions,
  settings: Settings,
  copies: Copies,
  more: More,
};

/** A phone's bar has room for the main ones, and More leads to the others. */
const sections = [
  { screen: "today", name: "Today", key: "Ctrl+1", on: "" },
  { screen: "browse", name: "Browse", key: "Ctrl+2", on: "" },
  { screen: "add", name: "Add", key: "Ctrl+3", on: "" },
  { screen: "import", name: "Import", key: "Ctrl+4", on: "wide" },
  { screen: "decks", name: "Decks", key: "Ctrl+5", on: "wide" },
  { screen: "exam", name: "Exam", key: "Ctrl+7", on: "" },
  { screen: "statistics", name: "Statistics", key: "Ctrl+8", on: "wide" },
  { screen: "settings", name: "Settings", key: "Ctrl+9", on: "wide" },
  { screen: "copies", name: "Copies", key: "Ctrl+0", on: "wide" },
  { screen: "more", name: "More", key: "", on: "narrow" },
];

/** On these screens, a slip of the finger must not start an import. */
const absorbing = ["review", "mock", "preview", "add", "edit"];

function useDroppedAndPasted() {
  useLayoutEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      if (
        !data ||
        absorbing.includes(route.value.screen) ||
        (isTyping(event.target) && data.files.length === 0)
      ) {
        return;
      }
      event.preventDefault();
      openSource(
        data.files.length > 0 ? { files: [...data.files] } : { text: data.getData("text/plain") },
      );
    };
    const ending = new AbortController();
    addEventListener("paste", (event) => take(event, event.clipboardData), ending);
    addEventListener("drop", (event) => take(event, event.dataTransfer), ending);
    addEventListener("dragover", (event) => event.preventDefault(), ending);
    return () => ending.abort();
  }, []);
}

/** Work that is over at once is not shown. */
function Working() {
  const [shows, setShows] = useState(false);
  const busy = isBusy.value;
  useLayoutEffect(() => {
    setShows(false);
    const timer = busy ? setTimeout(() => setShows(true), 1200) : undefined;
    return () => clearTimeout(timer);
  }, [busy]);
  if (!shows) {
    return null;
  }
  return (
    <p class="toast">
      <progress aria-label="Working" />
      <Button onClick={() => restartEngine("Cancelled")}>Cancel</Button>
    </p>
  );
}

function Notices() {
  return (
    <aside class="notices" aria-label="Notices">
      <div role="alert">
        {alarm.value && (
          <p class="toast wrong">
            <span>{alarm.value}</span>
            <Button
              onClick={() => {
                alarm.value = "";
              }}
            >
              Close
            </Button>
          </p>
        )}
      </div>
      <div role="status">{notice.value && <p class="toast told">{notice.value}</p>}</div>
      <Working />
    </aside>
  );
}

function OpenApp() {
  const { screen, params } = route.value;
  const Screen = screens[screen] ?? Today;
  const isSitting = screen === "review" || screen === "mock";
  useDroppedAndPasted();
  useEffect(() => {
    loadFormulas();
  }, []);
  const redo = () => run(call("redo", {}));
  useKeys(
    {
      ...Object.fromEntries(sections.map((section) => [section.key, () => go(section.screen)])),
      "Ctrl+6": () => go("browse", { query: "is:problem or is:leech" }),
      "Ctrl+O": () => go("import"),
      ...(isSitting
        ? {}
        : { "Ctrl+Z": () => run(call("undo", {})), "Ctrl+Y": redo, "Ctrl+Shift+Z": redo }),
      Esc: goBack,
    },
    true,
  );
  return (
    <div class="app">
      <Screen key={`${screen} ${params.id} ${params.sitting}`} params={params} />
      {!isSitting && (
        <nav aria-label="Sections">
          <b class="wide">Ebbing</b>
          {sections.map((section) => (
            <Link
              key={section.screen}
              to={section.screen}
              class={section.on}
              isCurrent={section.screen === screen}
            >
              {section.name}
            </Link>
          ))}
        </nav>
      )}
      <Notices />
    </div>
  );
}

export function App() {
  return tab.value.is === "open" ? <OpenApp /> : <Closed state={tab.value} />;
}
