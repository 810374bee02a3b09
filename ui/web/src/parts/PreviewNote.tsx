import { useState } from "preact/hooks";
import type { Form, PreviewAction, PreviewRow } from "../engine/calls";
import { Button, Select, Tick } from "./controls";
import { NoteForm } from "./NoteForm";
import { useView } from "./useView";

interface Props {
  row: PreviewRow;
  act: (action: PreviewAction) => Promise<boolean>;
}

const fateWords: Record<PreviewRow["fate"], string> = {
  added: "",
  disputed: "Another key is here already",
  updated: "Changed",
  conflict: "Your edit is kept",
  unchanged: "Already here",
  deleted: "You deleted it",
  leftOut: "Left out",
};

const lineKinds: [string, string][] = [
  ["", "as it was read"],
  ["question", "a new question"],
  ["question_more", "more of the question"],
  ["option", "an option"],
  ["option_more", "more of an option"],
  ["key", "the key"],
  ["explanation", "an explanation"],
  ["heading", "a heading"],
  ["junk", "junk"],
];

function Mending({ row: { row, teachable }, act, close }: Props & { close: () => void }) {
  const { view } = useView("preview.note", { row });
  const [edited, setEdited] = useState<Form>();
  if (!view) {
    return null;
  }
  const form = edited ?? view.form;
  return (
    <>
      <NoteForm form={form} onChange={setEdited} />
      <div class="row">
        <Button onClick={close}>Close</Button>
        <Button
          look="main"
          onClick={async () => (await act({ action: "edit", row, form })) && close()}
        >
          Keep
        </Button>
      </div>
      {teachable && (
        <details>
          <summary>Say what a line is, here and in all like it</summary>
          <div class="stack">
            {view.lines.map(({ number, text }) => (
              <Select
                key={number}
                label={text}
                value=""
                choices={lineKinds}
                onChange={(value) => value && act({ action: "teach", row, at: number, value })}
              />
            ))}
            <Button onClick={() => act({ action: "join", row })}>Join to the note before it</Button>
          </div>
        </details>
      )}
    </>
  );
}

function Content({ row: { row, words, front, back, options }, act }: Props) {
  if (words.length > 0) {
    return (
      <p dir="auto">
        {words.map(({ text, at, hidden }) => (
          <button
            type="button"
            key={at}
            class="word"
            aria-pressed={hidden}
            onClick={() => act({ action: "blank", row, at })}
          >
            {text}
          </button>
        ))}
      </p>
    );
  }
  return (
    <>
      <p class="bold" dir="auto">
        {front}
      </p>
      {options.length === 0 && (
        <p class="is-right" dir="auto">
          {back}
        </p>
      )}
      <div>
        {options.map(({ text, correct }, at) => (
          <Tick key={at} isOn={correct} onChange={() => act({ action: "option", row, at })}>
            {text}
          </Tick>
        ))}
      </div>
    </>
  );
}

/** One note of an import, with the ways to mend it. */
export function PreviewNote({ row, act }: Props) {
  const [isMending, setMending] = useState(false);
  const isLeftOut = row.fate === "leftOut";
  if (isMending) {
    return (
      <section class="panel stack">
        <Mending row={row} act={act} close={() => setMending(false)} />
      </section>
    );
  }
  return (
    <section class="panel stack">
      {fateWords[row.fate] && <p class="dim small">{fateWords[row.fate]}</p>}
      {isLeftOut ? <p class="struck">{row.front}</p> : <Content row={row} act={act} />}
      {!isLeftOut &&
        row.problems.map((problem) => (
          <p key={problem} class="warning">
            ! {problem}
          </p>
        ))}
      <div class="row tools">
        {row.unsure && !isLeftOut && (
          <Button onClick={() => act({ action: "confirm", row: row.row })}>It is right</Button>
        )}
        {row.editable && !isLeftOut && (
          <Button look="quiet" onClick={() => setMending(true)}>
            Mend
          </Button>
        )}
        <Button look="quiet" onClick={() => act({ action: "leaveOut", row: row.row })}>
          {isLeftOut ? "Put back" : "Leave out"}
        </Button>
      </div>
    </section>
  );
}
