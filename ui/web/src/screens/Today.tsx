import { useEffect } from "preact/hooks";
import { useKeys } from "../app/keys";
import { changes, fail, run } from "../app/notices";
import { go, route, study } from "../app/router";
import {
  allowedSyncFolder,
  askToPersist,
  isPersistent,
  savePack,
  syncThrough,
} from "../app/storage";
import { applyUpdate } from "../app/updates";
import type { TodayView } from "../engine/calls";
import { call } from "../engine/client";
import { Button, Link } from "../parts/controls";
import { Offers } from "../parts/Offers";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { counted } from "../parts/words";

let hasSynced = false;

async function syncIfDue(unsent: number) {
  const folder = await allowedSyncFolder();
  if (folder && (!hasSynced || unsent > 0)) {
    hasSynced = true;
    await syncThrough(folder);
    changes.value += 1;
  }
}

/** Chores wait until the user has paused on this screen. */
async function keepUp() {
  while (route.value.screen === "today" && (await call("upkeep", {}))) {
    changes.value += 1;
  }
}

function Welcome() {
  return (
    <Page
      title="Welcome"
      dock={
        <Button look="main" keys={["Enter"]} onClick={() => go("import")}>
          Paste or open a file
        </Button>
      }
    >
      <Panel title="Start with what you already have">
        <p>
          Paste a page of practice questions or your notes, or open an Anki package. You will see
          the cards before anything is saved.
        </p>
        <p>Everything stays on this device, and works with no network.</p>
        <div class="row">
          <Button keys={["S"]} onClick={() => go("starters")}>
            Starter decks
          </Button>
          <Button onClick={() => go("copies")}>Bring my cards from the desktop</Button>
        </div>
      </Panel>
    </Page>
  );
}

function NextExam() {
  const outlook = useView("exams", {}).view?.exams[0];
  if (!outlook) {
    return null;
  }
  const { days, forecast, basis } = outlook;
  return (
    <Link to="exam" class="panel stack">
      <b>{days === 0 ? "Exam today" : `${counted(days, "day")} to the exam`}</b>
      <span class="dim">
        {forecast
          ? `Expect ${forecast.score} (${forecast.range}), ${forecast.chance} to pass`
          : basis}
      </span>
    </Link>
  );
}

function PastExam({ deck, date }: { deck: string; date: string }) {
  return (
    <Panel title={`Your exam was on ${date}. What should become of its cards?`}>
      <div class="row">
        <Button onClick={() => run(call("exam.close", { deck, keep: true }))}>
          Keep studying them
        </Button>
        <Button onClick={() => go("exam")}>Set a new date</Button>
        <Button onClick={() => run(call("exam.close", { deck, keep: false }))}>
          Put them away
        </Button>
      </div>
    </Panel>
  );
}

function MoreToStudy() {
  return <Offers offers={useView("offers", {}).view ?? []} />;
}

function DeckList({ decks }: { decks: TodayView["decks"] }) {
  return (
    <section class="panel list">
      <p class="spread dim small">
        <span>Deck</span>
        <span>Due · New</span>
      </p>
      {decks.map(({ name, levels, due, unseen }) => (
        <button
          type="button"
          key={name}
          class="spread"
          style={{ "--depth": levels.length - 1 }}
          onClick={() => study({ deck: name })}
        >
          <span class={levels.length === 1 ? "bold" : ""}>{levels.at(-1)}</span>
          <span class="dim figure">
            {due} · {unseen}
          </span>
        </button>
      ))}
    </section>
  );
}

function Day({ view }: { view: TodayView }) {
  const isDone = view.due + view.unseen === 0;
  const practise = () => study({ mistakes: "today" });
  useKeys({ P: practise, S: () => go("starters") });
  const dock = isDone ? (
    view.missed > 0 && (
      <Button keys={["P"]} onClick={practise}>
        Practise mistakes
      </Button>
    )
  ) : (
    <Button look="main" keys={["Enter", "Space"]} onClick={() => study()}>
      Study
    </Button>
  );
  return (
    <Page title="Today" dock={dock}>
      {view.pastExams.map((exam) => (
        <PastExam key={exam.deck} deck={exam.deck} date={exam.date} />
      ))}
      <Panel>
        <p class="headline">{view.headline}</p>
        <p class="dim">
          {isDone
            ? `${counted(view.tomorrow, "card")} due tomorrow`
            : `${view.due} due, ${view.unseen} new, about ${counted(view.minutes, "minute")}`}
          {view.streak > 1 && ` · ${view.streak} days in a row`}
        </p>
      </Panel>
      {view.exams.length > 0 && <NextExam />}
      {isDone && <MoreToStudy />}
      {view.heldBack > 0 && (
        <Link to="browse" params={{ query: "is:problem" }} class="warning">
          ! {counted(view.heldBack, "note")} out of reviews until fixed
        </Link>
      )}
      {!isPersistent.value && view.unsent > 0 && (
        <div class="warning spread">
          <p>
            This browser may clear its storage, and it has the only copy of{" "}
            {counted(view.unsent, "change")}.
          </p>
          <Button onClick={() => run(savePack(false))}>Save a pack</Button>
        </div>
      )}
      <DeckList decks={view.decks} />
      <div class="row">
        {view.backlog > 0 && (
          <Button onClick={() => run(call("spread", { days: 7 }))}>
            Spread {view.backlog} overdue cards over a week
          </Button>
        )}
        {view.undo && (
          <Button look="quiet" keys={["Ctrl+Z"]} onClick={() => run(call("undo", {}))}>
            Undo {view.undo}
          </Button>
        )}
        {applyUpdate.value && <Button onClick={applyUpdate.value}>Update Ebbing</Button>}
      </div>
    </Page>
  );
}

export function Today() {
  const { view, error } = useView("today", {});
  const unsent = view?.unsent;
  useEffect(() => {
    if (unsent === undefined) {
      return undefined;
    }
    // Some browsers ask the user, which makes sense only once there is something to keep.
    if (unsent > 0) {
      askToPersist();
    }
    syncIfDue(unsent).catch(fail);
    const timer = setTimeout(() => keepUp().catch(fail), 4000);
    return () => clearTimeout(timer);
  }, [unsent]);
  if (!view) {
    return <Page title="Today" error={error} />;
  }
  return view.notes === 0 ? <Welcome /> : <Day view={view} />;
}
