import { useState } from "preact/hooks";
import { study } from "../app/router";
import { Card } from "../card/Card";
import type { Params } from "../engine/calls";
import { Figures, ShareRow } from "../parts/charts";
import { Button } from "../parts/controls";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { percent } from "../parts/words";

/** With no index, it shows the last mock exam. */
export function Result({ params }: { params: Params }) {
  const [all, setAll] = useState(false);
  const { view, error } = useView("mock.result", {
    index: params.index ? Number(params.index) : undefined,
    all,
  });
  if (!view) {
    return <Page title="Result" error={error} />;
  }
  const dock = view.right < view.total && (
    <Button look="main" keys={["Enter"]} onClick={() => study({ result: String(view.index) })}>
      Practise the misses
    </Button>
  );
  return (
    <Page title="Result" dock={dock}>
      <Figures
        figures={[
          [percent(view.right / view.total), `${view.right} of ${view.total} right`],
          [view.passed ? "✓ Passed" : "× Not yet", `at a mark of ${view.pass}%`],
          [`${view.unseen} of ${view.total}`, "were unseen"],
        ]}
      />
      {view.remark && <p class="warning">{view.remark}</p>}
      <Panel title="Domains, weakest first">
        {view.domains.map(({ name, right, total }) => (
          <ShareRow key={name} name={name} share={right / total} figure={`${right} of ${total}`} />
        ))}
      </Panel>
      <Button keys={["A"]} onClick={() => setAll(!all)}>
        {all ? "Show only the misses" : "Show all questions"}
      </Button>
      {view.questions.map(({ number, right, domain, card }) => (
        <div key={number} class="stack">
          <h2>
            Question {number}, {right ? "right" : "missed"} · {domain}
          </h2>
          <Card card={card} />
        </div>
      ))}
    </Page>
  );
}
