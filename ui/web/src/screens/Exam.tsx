import { run } from "../app/notices";
import { go, study } from "../app/router";
import type { ExamsView, Outlook } from "../engine/calls";
import { call } from "../engine/client";
import { Figures, ShareRow } from "../parts/charts";
import { Button, Field, Link, Prompt, Select } from "../parts/controls";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { counted, percent } from "../parts/words";

async function startMock(request: Record<string, string | boolean>) {
  const words = await call("mock.start", request);
  go("mock");
  return words;
}

function Scope({ view, exam }: { view: ExamsView; exam?: Outlook }) {
  const own = exam?.blueprint ? [exam.blueprint] : [];
  const others = view.blueprints.filter((name) => name.toLowerCase() !== own[0]?.toLowerCase());
  const blueprints = [...own, ...others];
  return (
    <>
      <Select
        label="Deck"
        name="deck"
        value={exam?.deck ?? "all"}
        choices={[["all", "All decks"], ...view.decks]}
      />
      <Select
        label="Blueprint"
        name="blueprint"
        value={exam?.blueprint ?? ""}
        choices={[["", "None"], ...blueprints]}
      />
    </>
  );
}

function PlanPrompt({ view, exam }: { view: ExamsView; exam?: Outlook }) {
  const isFirst = view.exams.length === 0;
  const newTitle = isFirst ? "Set an exam" : "Set another exam";
  return (
    <Prompt
      title={exam ? "Change the plan" : newTitle}
      verb="Plan"
      isOpen={isFirst}
      onSubmit={(values) => run(call("exam.plan", { ...values, replaces: exam?.deck ?? "" }))}
    >
      <Field label="Date" name="date" type="date" value={exam?.date ?? view.suggestedDate} />
      <Field label="Each day" name="budget" value={exam?.budget ?? "30 minutes"} />
      <Scope view={view} exam={exam} />
    </Prompt>
  );
}

function Readiness({ exam }: { exam: Outlook }) {
  const { forecast } = exam;
  return (
    <>
      <h2>
        {exam.deck === "all" ? "All decks" : exam.deck}, on {exam.date}
      </h2>
      {forecast && (
        <Figures
          figures={[
            [forecast.score, "expected score"],
            [forecast.range, "in 4 exams of 5"],
            [forecast.chance, `chance to pass at ${forecast.pass}%`],
          ]}
        />
      )}
      <p class="dim">{exam.basis}</p>
      {exam.warnings.map((warning) => (
        <p key={warning} class="warning">
          ! {warning}
        </p>
      ))}
      <Panel title={forecast ? "Where marks are lost" : "Domains, by recall on the day"}>
        {exam.domains.map(({ name, query, score, recall, lost, cards }) => (
          <ShareRow
            key={name}
            name={name}
            query={query}
            share={score ?? (forecast ? 0 : recall)}
            figure={
              score === null
                ? counted(cards, "card")
                : `${percent(score)} right, loses ${counted(Math.round(100 * lost), "point")}`
            }
          />
        ))}
      </Panel>
      <Figures
        figures={[
          [exam.days === 0 ? "Today" : counted(exam.days, "day"), `at ${exam.budget} a day`],
          [percent(exam.recallNow), "of cards recalled now"],
          [percent(exam.recallThen), "on the day"],
        ]}
      />
      {exam.reserve && <p class="dim">{exam.reserve}</p>}
    </>
  );
}

function MainActions({ view }: { view: ExamsView }) {
  const [next] = view.exams;
  if (view.hasOpenMock) {
    return (
      <>
        <Button onClick={() => run(call("mock.abandon", {}))}>Abandon it</Button>
        <Button look="main" keys={["M"]} onClick={() => go("mock")}>
          Resume the mock exam
        </Button>
      </>
    );
  }
  if (!next) {
    return null;
  }
  return (
    <>
      {next.offersCheck && (
        <Button
          keys={["K"]}
          onClick={() =>
            run(startMock({ deck: next.deck, blueprint: next.blueprint, check: true }))
          }
        >
          Take a check
        </Button>
      )}
      <Button
        look="main"
        keys={["Enter"]}
        onClick={() => study({ deck: next.deck === "all" ? "" : next.deck })}
      >
        Study
      </Button>
    </>
  );
}

export function Exam() {
  const { view, error } = useView("exams", {});
  if (!view) {
    return <Page title="Exam" error={error} />;
  }
  return (
    <Page
      title="Exam"
      dock={(view.hasOpenMock || view.exams.length > 0) && <MainActions view={view} />}
    >
      {view.exams.length === 0 && (
        <p>
          Give a date and the time that you have. Each day, Ebbing then picks the cards that add
          most to what you will remember on that date.
        </p>
      )}
      {view.exams.map((exam) => (
        <div key={exam.deck} class="stack">
          <Readiness exam={exam} />
          <PlanPrompt view={view} exam={exam} />
          <Button look="quiet" onClick={() => run(call("exam.clear", { deck: exam.deck }))}>
            Clear this exam
          </Button>
        </div>
      ))}
      <PlanPrompt view={view} />
      {!view.hasOpenMock && (
        <Prompt title="Sit a mock exam" verb="Start" onSubmit={(values) => run(startMock(values))}>
          <Scope view={view} exam={view.exams[0]} />
          <Field label="Questions, if not the usual number" name="questions" type="number" />
          <Field label="Minutes, if not the usual time" name="minutes" type="number" />
        </Prompt>
      )}
      <Prompt
        title="Make a blueprint of an exam guide"
        verb="Make it"
        onSubmit={(values) => run(call("blueprint.add", values))}
      >
        <Field label="The exam's name" name="name" />
        <label class="field">
          Its domains, with their percentages
          <textarea name="guide" />
        </label>
      </Prompt>
      {view.results.length > 0 && (
        <section class="panel list">
          <h2>Results</h2>
          {view.results
            .map(({ name, day, right, total }, index) => (
              <Link key={index} to="result" params={{ index: String(index) }} class="spread">
                <span>
                  {name}, {day}
                </span>
                <span class="figure">
                  {right} of {total}
                </span>
              </Link>
            ))
            .reverse()}
        </section>
      )}
    </Page>
  );
}
