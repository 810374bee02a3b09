import type { Form } from "../engine/calls";
import { Tick } from "./controls";

interface Props {
  form: Form;
  onChange: (form: Form) => void;
}

type Option = Form["options"][number];
const noOption: Option = { text: "", why: "", correct: false };

function Options({ form, onChange }: Props) {
  // There is always an empty option to type the next one in.
  const options = [...form.options];
  while (options.length < 2 || options.at(-1)?.text) {
    options.push(noOption);
  }
  const change = (index: number, part: Partial<Option>) =>
    onChange({
      ...form,
      options: options.map((option, place) => (place === index ? { ...option, ...part } : option)),
    });
  return (
    <>
      {options.map((option, index) => {
        const letter = String.fromCharCode(65 + index);
        return (
          <div key={index} class="option-fields">
            <label class="field">
              Option {letter}
              <textarea
                rows={1}
                dir="auto"
                value={option.text}
                onInput={(event) => change(index, { text: event.currentTarget.value })}
              />
            </label>
            {option.text && (
              <>
                <input
                  type="text"
                  dir="auto"
                  aria-label={`Reason for ${letter}`}
                  placeholder="Why it is right or wrong"
                  value={option.why}
                  onInput={(event) => change(index, { why: event.currentTarget.value })}
                />
                <Tick isOn={option.correct} onChange={(correct) => change(index, { correct })}>
                  {letter} is right
                </Tick>
              </>
            )}
          </div>
        );
      })}
    </>
  );
}

/** The texts of a note of any kind. Each of its own fields has its index in `data-field`. */
export function NoteForm({ form, onChange }: Props) {
  const fields = form.fields.map((field, index) => {
    const type = (text: string) =>
      onChange({ ...form, fields: form.fields.with(index, { ...field, text }) });
    return (
      <label key={field.label} class="field">
        {field.label}
        <textarea
          rows={2}
          dir="auto"
          data-field={index}
          value={field.text}
          onInput={(event) => type(event.currentTarget.value)}
        />
        {field.hint && <span class="small">{field.hint}</span>}
      </label>
    );
  });
  return (
    <div class="stack">
      {fields[0]}
      {form.kind === "choice" && <Options form={form} onChange={onChange} />}
      {fields.slice(1)}
      <div class="row">
        {(form.kind === "basic" || form.kind === "cloze") && (
          <Tick isOn={form.typed} onChange={(typed) => onChange({ ...form, typed })}>
            Type the answer
          </Tick>
        )}
        {form.kind === "basic" && (
          <Tick isOn={form.reversed} onChange={(reversed) => onChange({ ...form, reversed })}>
            Both ways
          </Tick>
        )}
      </div>
    </div>
  );
}
