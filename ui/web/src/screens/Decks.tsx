import { run } from "../app/notices";
import { go, goBack, replace } from "../app/router";
import { Rich } from "../card/Rich";
import type { Params } from "../engine/calls";
import { call } from "../engine/client";
import { Button, Field, Link, Prompt } from "../parts/controls";
import { ExportPrompt } from "../parts/ExportPrompt";
import { Page, Panel } from "../parts/Page";
import { SettingList } from "../parts/SettingList";
import { useView } from "../parts/useView";

export function Decks() {
  const { view, error } = useView("decks", {});
  return (
    <Page title="Decks" error={error}>
      {view?.length === 0 && <p>There are no decks yet. Importing, or adding a note, makes one.</p>}
      {view && view.length > 0 && (
        <>
          <section class="panel list">
            {view.map(({ name, levels, cards }) => (
              <Link key={name} to="deck" params={{ id: name }} class="spread">
                <span
                  class={levels.length === 1 ? "bold" : ""}
                  style={{ paddingInlineStart: `${levels.length - 1}rem` }}
                >
                  {levels.at(-1)}
                </span>
                <span class="dim figure">{cards}</span>
              </Link>
            ))}
          </section>
          <ExportPrompt deck="" />
        </>
      )}
    </Page>
  );
}

export function DeckOptions({ params: { id = "" } }: { params: Params }) {
  const deck = useView("decks", {}).view?.find(({ name }) => name === id);
  if (!deck) {
    return <Page title="Deck" dock={<Button onClick={goBack}>Back</Button>} />;
  }
  const rename = async (name: string) =>
    (await run(call("deck.rename", { deck: id, name }))) && replace("decks");
  const remove = async () => (await run(call("deck.delete", { deck: id }))) && replace("today");
  return (
    <Page
      title={deck.levels.join(" › ")}
      dock={
        <Button look="main" onClick={() => go("browse", { query: deck.query })}>
          Browse its cards
        </Button>
      }
    >
      <Rich blocks={deck.description} />
      <Panel title="Options">
        <SettingList deck={id} />
      </Panel>
      <Prompt title="Rename or move" verb="Rename" onSubmit={({ name = "" }) => rename(name)}>
        <Field label="Name; A::B puts it under A" name="name" value={id} />
      </Prompt>
      <ExportPrompt deck={id} />
      <Button onClick={remove}>Delete this deck</Button>
    </Page>
  );
}
