import { useState } from "preact/hooks";
import { run } from "../app/notices";
import { finish } from "../app/router";
import { call } from "../engine/client";
import { Button, Tick } from "../parts/controls";
import { Page, Panel } from "../parts/Page";
import { useView } from "../parts/useView";
import { counted } from "../parts/words";

const stateWords = { absent: "", added: ", added", outdated: ", new version" };

export function Starters() {
  const { view: all = [], error } = useView("starters", {});
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const chosen = all.filter((one) => ticks[one.deck] ?? one.suggested);
  const hasAll = chosen.length === all.length;
  const notes = chosen.reduce((sum, one) => sum + one.notes, 0);
  const add = async () => {
    const words = await call("starters.add", { decks: chosen.map((one) => one.deck) });
    finish("starters", "today");
    return words;
  };
  const dock = all.length > 0 && (
    <>
      <Button
        keys={["A"]}
        onClick={() => setTicks(Object.fromEntries(all.map((one) => [one.deck, !hasAll])))}
      >
        {hasAll ? "None" : "All"}
      </Button>
      {notes > 0 && (
        <Button look="main" keys={["Enter"]} onClick={() => run(add())}>
          Add {counted(notes, "note")}
        </Button>
      )}
    </>
  );
  return (
    <Page title="Starter decks" error={error} dock={dock}>
      <p class="dim">These are model-written, and are not real exam questions.</p>
      {[...new Set(all.map((one) => one.group))].map((group) => (
        <Panel key={group} title={group}>
          <div>
            {all
              .filter((one) => one.group === group)
              .map((one) => (
                <Tick
                  key={one.deck}
                  isOn={chosen.includes(one)}
                  onChange={(isOn) => setTicks({ ...ticks, [one.deck]: isOn })}
                >
                  <span>
                    {one.name}{" "}
                    <span class="dim small">
                      {counted(one.notes, "note")}
                      {stateWords[one.state]}
                    </span>
                  </span>
                </Tick>
              ))}
          </div>
        </Panel>
      ))}
    </Page>
  );
}
