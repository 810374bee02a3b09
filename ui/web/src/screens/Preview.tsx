import { useEffect, useState } from "preact/hooks";
import { forgetSource, reopenSource } from "../app/importing";
import { useKeys } from "../app/keys";
import { changes, fail, run } from "../app/notices";
import { finish, goBack } from "../app/router";
import type { PreviewAction, PreviewView } from "../engine/calls";
import { call } from "../engine/client";
import { Button } from "../parts/controls";
import { Page } from "../parts/Page";
import { PreviewNote } from "../parts/PreviewNote";
import { useView } from "../parts/useView";
import { counted } from "../parts/words";

const rowsAtOnce = 20;

function act(action: PreviewAction) {
  return run(call("preview.act", action));
}

function Remarks({ view }: { view: PreviewView }) {
  return (
    <>
      {view.remarks.slice(0, 4).map((remark) => (
        <p key={remark} class="warning">
          {remark}
        </p>
      ))}
      {view.queries.slice(0, 1).map(({ sign, question }) => (
        <div key={sign} class="warning row">
          <p>{question}</p>
          <Button keys={["Y"]} onClick={() => act({ action: "signIsKey", value: sign })}>
            Yes, for all
          </Button>
          <Button keys={["N"]} onClick={() => act({ action: "signIsNothing", value: sign })}>
            No
          </Button>
        </div>
      ))}
      <div class="row">
        {view.isCorrected && <Button onClick={() => act({ action: "undo" })}>Undo</Button>}
        {view.followsLesson && (
          <Button onClick={() => act({ action: "forget" })}>
            Forget what I taught for files like this
          </Button>
        )}
        {view.inRest > 0 && (
          <Button onClick={() => act({ action: "addNotes" })}>
            Make {counted(view.inRest, "note")} from the other text
          </Button>
        )}
        {view.hasMadeCards && (
          <>
            <Button keys={["-"]} onClick={() => act({ action: "fewer" })}>
              Fewer cards
            </Button>
            <Button keys={["+"]} onClick={() => act({ action: "more" })}>
              More cards
            </Button>
            <p class="dim">Tap a word to hide it, or to show it again.</p>
          </>
        )}
      </div>
    </>
  );
}

async function reopen() {
  if (await reopenSource()) {
    changes.value += 1;
  } else {
    finish("preview", "import");
  }
}

export function Preview() {
  const [most, setMost] = useState(rowsAtOnce);
  const { view, error } = useView("preview", { most });
  // These keys must not reach for changes from before the import.
  useKeys({
    "Ctrl+Z": () => act({ action: "undo" }),
    "Ctrl+Y": () => {},
    "Ctrl+Shift+Z": () => {},
  });
  // After a reload the engine has no preview.
  const isLost = error !== undefined;
  useEffect(() => {
    if (isLost) {
      reopen().catch(fail);
    }
  }, [isLost]);
  if (!view) {
    return <Page title="Import" />;
  }
  const save = async () => {
    const words = await call("preview.save", {});
    await forgetSource();
    finish("preview", "today");
    return words;
  };
  const dock = (
    <>
      <Button keys={["Esc"]} onClick={() => forgetSource().then(goBack)}>
        Cancel
      </Button>
      <Button look="main" keys={["Ctrl+Enter"]} onClick={() => run(save())}>
        {view.saveLabel}
      </Button>
    </>
  );
  return (
    <Page title="Import" dock={dock}>
      <p role="status">{view.summary}</p>
      <label class="field">
        Deck
        <input
          type="text"
          placeholder="As the files say"
          defaultValue={view.deck}
          onInput={(event) =>
            call("preview.act", { action: "deck", value: event.currentTarget.value }).catch(fail)
          }
        />
      </label>
      <Remarks view={view} />
      {view.rows.map((row) => (
        <PreviewNote key={`${row.row} ${row.front}`} row={row} act={act} />
      ))}
      {view.total > most && <Button onClick={() => setMost(most + rowsAtOnce)}>Show more</Button>}
    </Page>
  );
}
