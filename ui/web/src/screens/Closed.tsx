import { describe } from "../app/notices";
import { saveRawFiles, startAfresh } from "../app/storage";
import { claimCollection, type TabState } from "../app/tab";
import { Failure, stopEngine } from "../engine/client";
import { Button, Prompt } from "../parts/controls";
import { Page } from "../parts/Page";

function Damaged() {
  const clear = async () => {
    stopEngine("The collection was removed");
    // The worker lets go of the files a moment after it is ended.
    setTimeout(startAfresh, 2500);
  };
  return (
    <>
      <p>Save its files first. Ebbing on a desktop can recover what they hold.</p>
      <Button look="main" onClick={saveRawFiles}>
        Save the damaged files
      </Button>
      <Prompt title="Start afresh" verb="Remove the collection" onSubmit={clear}>
        <p>This removes the collection from this browser for good. You can then open a pack.</p>
      </Prompt>
    </>
  );
}

/** Shows while this tab does not have the collection. */
export function Closed({ state }: { state: TabState }) {
  if (state.is === "elsewhere") {
    return (
      <Page
        title="Open in another tab"
        dock={
          <Button look="main" onClick={() => claimCollection(true)}>
            Use it here
          </Button>
        }
      >
        <p>One tab at a time can have your cards. All that you did in the other is saved.</p>
      </Page>
    );
  }
  if (state.is === "failed") {
    return (
      <Page title="Ebbing cannot start">
        <p class="warning">{describe(state.error)}</p>
        {state.error instanceof Failure && state.error.code === "damaged" && <Damaged />}
      </Page>
    );
  }
  return <Page title="Starting" />;
}
