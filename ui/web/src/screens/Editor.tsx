import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../app/keys";
import { fail, tell } from "../app/notices";
import { goBack } from "../app/router";
import { Card } from "../card/Card";
import type { EditorAction, EditorView, Form, Params } from "../engine/calls";
import { call } from "../engine/client";
import { BoxCanvas } from "../parts/BoxCanvas";
import { Button, FileButton } from "../parts/controls";
import { NoteForm } from "../parts/NoteForm";
import { Page } from "../parts/Page";
import { useView } from "../parts/useView";
import { capitalised } from "../parts/words";

/** Follows the engine's editor. The form is ahead of it while the user types. */
function useEditor(id: string) {
  const [view, setView] = useState<EditorView>();
  const [form, setForm] = useState<Form>();
  const [error, setError] = useState<unknown>();
  const loads = useRef(-1);
  const show = (next: EditorView) => {
    setView(next);
    if (loads.current !== next.loads) {
      loads.current = next.loads;
      setForm(next.form);
    }
    if (next.notice) {
      tell(next.notice);
    }
    if (next.closed) {
      goBack();
    }
  };
  const act = (action: EditorAction) => call("editor.act", action).then(show, fail);

  useLayoutEffect(() => {
    call("editor.open", { id }).then(show, setError);
    return () => {
      // There is nothing to leave if the note could not be opened.
      call("editor.act", { action: "leave" }).then(
        ({ notice }) => tell(notice),
        () => {},
      );
    };
  }, [id]);
  useEffect(() => {
    const timer = view?.needsTick ? setInterval(() => act({ action: "tick" }), 700) : undefined;
    return () => clearInterval(timer);
  }, [view?.needsTick]);

  const type = (next: Form) => {
    setForm(next);
    call("editor.type", next).then(show, fail);
  };
  const attach = async (files: File[], field: number) => {
    for (const file of files) {
      loads.current = -1;
      await call("editor.attach", { field }, { files: [file] }).then(show, fail);
    }
  };
  return { view, form, error, act, type, attach };
}

function Names({ form, type }: { form: Form; type: (form: Form) => void }) {
  const decks = useView("decks", {}).view ?? [];
  return (
    <>
      <label class="field">
        Deck
        <input
          type="text"
          list="decks"
          value={form.deck}
          onInput={(event) => type({ ...form, deck: event.currentTarget.value })}
        />
        <datalist id="decks">
          {decks.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </label>
      <label class="field">
        Tags
        <input
          type="text"
          autocapitalize="off"
          value={form.tags}
          onInput={(event) => type({ ...form, tags: event.currentTarget.value })}
        />
      </label>
    </>
  );
}

export function Editor({ params: { id = "" } }: { params: Params }) {
  const { view, form, error, act, type, attach } = useEditor(id);
  const lastField = useRef<HTMLTextAreaElement | null>(null);
  // Past the typing, undo takes back only what was done on this screen.
  useKeys({ "Ctrl+Z": () => act({ action: "undo" }) });
  const title = id ? "Edit" : "Add";
  if (!view || !form) {
    return <Page title={title} error={error} />;
  }

  const fieldIndex = () =>
    lastField.current?.isConnected ? Number(lastField.current.dataset.field) : 0;
  const rememberField = ({ target }: FocusEvent) => {
    if (target instanceof HTMLTextAreaElement && target.dataset.field) {
      lastField.current = target;
    }
  };
  const takePicture = (event: Event, data: DataTransfer | null) => {
    if (data && data.files.length > 0) {
      event.preventDefault();
      attach([...data.files], fieldIndex());
    }
  };
  const makeBlank = async () => {
    const field = lastField.current;
    if (!field?.isConnected) {
      return tell("Select the words to hide first.");
    }
    const { selectionStart: start, selectionEnd: end, value } = field;
    const opening = `{{c${await call("editor.nextBlank", {})}::`;
    // Each end goes in by itself, so that the styles between them stay.
    for (const [text, at] of [
      ["}}", end],
      [opening, start],
    ] as const) {
      field.setRangeText(text, at, at);
      field.dispatchEvent(new Event("input"));
    }
    const caret = start === end ? start + opening.length : end + field.value.length - value.length;
    field.setSelectionRange(caret, caret);
    field.focus();
  };
  const dock = (
    <>
      <Button keys={["Ctrl+D"]} onClick={() => act({ action: "discard" })}>
        Discard
      </Button>
      <Button look="main" keys={["Ctrl+Enter"]} onClick={() => act({ action: "save" })}>
        {view.isNew ? "Add the note" : "Save"}
      </Button>
    </>
  );
  return (
    <Page title={title} dock={dock}>
      <div class="row">
        {view.kinds.map((kind) => (
          <button
            type="button"
            key={kind}
            class="chip"
            aria-pressed={kind === view.kind}
            onClick={() => act({ action: "kind", kind })}
          >
            {kind === "template" ? "Anki" : capitalised(kind)}
          </button>
        ))}
      </div>
      {view.occlusion.name && <BoxCanvas image={view.occlusion} act={act} />}
      <div
        onFocusCapture={rememberField}
        onPasteCapture={(event) => takePicture(event, event.clipboardData)}
        onDropCapture={(event) => takePicture(event, event.dataTransfer)}
      >
        <NoteForm form={form} onChange={type} />
      </div>
      <div class="row">
        <FileButton accept="image/*,audio/*" onChoose={(files) => attach(files, fieldIndex())}>
          Add a picture or sound
        </FileButton>
        {(view.kind === "cloze" || view.kind === "template") && (
          <Button keys={["Ctrl+Shift+C"]} onClick={makeBlank}>
            Hide the selected words
          </Button>
        )}
      </div>
      <Names form={form} type={type} />
      {view.preview && (
        <>
          <h2>{view.cards > 1 ? `Preview: one of ${view.cards} cards` : "Preview"}</h2>
          <Card card={view.preview} />
        </>
      )}
    </Page>
  );
}
