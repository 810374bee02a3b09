import { replace } from "../app/router";
import type { Params } from "../engine/calls";
import { BarChart, Figures, ShareRow } from "../parts/charts";
import { Link, Select } from "../parts/controls";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { counted, percent } from "../parts/words";

export function Statistics({ params: { deck = "" } }: { params: Params }) {
  const { view, error } = useView("statistics", { deck });
  const decks = useView("decks", {}).view ?? [];
  return (
    <Page title="Statistics" error={error}>
      <Select
        label="Deck"
        value={deck}
        choices={[["", "All decks"], ...decks.map(({ name }) => name)]}
        onChange={(name) => replace("statistics", { deck: name })}
      />
      {view && (
        <>
          <Figures
            figures={[
              [counted(view.streak, "day"), "in a row"],
              [view.retention === null ? "–" : percent(view.retention), "retention, 30 days"],
              [String(view.answers), "answers, 30 days"],
              [`${view.minutes} min`, "spent, 30 days"],
            ]}
          />
          <BarChart title="Answers a day" bars={view.perDay} />
          <BarChart title="Due in the next 30 days" bars={view.due} />
          <BarChart title="Cards by interval" bars={view.intervals} />
          {view.topics.length > 0 && (
            <Panel title="Weakest topics">
              {view.topics.map(({ name, share, query }) => (
                <ShareRow
                  key={query}
                  name={name}
                  share={share}
                  figure={percent(share)}
                  query={query}
                />
              ))}
            </Panel>
          )}
          {view.wrongPicks.length > 0 && (
            <section class="panel list">
              <h2>Wrong options picked most</h2>
              {view.wrongPicks.map(({ question, option, times, query }, index) => (
                <Link key={index} to="browse" params={{ query }}>
                  <span>
                    {times}× {option}
                  </span>
                  <span class="dim small">{question}</span>
                </Link>
              ))}
            </section>
          )}
        </>
      )}
    </Page>
  );
}
