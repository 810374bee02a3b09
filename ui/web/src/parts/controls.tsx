import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useKeys } from "../app/keys";
import { addressOf, go } from "../app/router";
import type { Params } from "../engine/calls";

interface ButtonProps {
  onClick: () => unknown;
  look?: "main" | "plain" | "quiet";
  /** These keys press it too. The first is printed on it. */
  keys?: string[];
  children: ComponentChildren;
}

export function Button({ onClick, look = "plain", keys = [], children }: ButtonProps) {
  useKeys(Object.fromEntries(keys.map((key) => [key, onClick])));
  return (
    <button type="button" class={`button ${look}`} onClick={() => onClick()}>
      {children}
      {keys[0] && (
        <span class="key" aria-hidden="true">
          {keys[0]}
        </span>
      )}
    </button>
  );
}

interface LinkProps {
  to: string;
  params?: Params;
  class?: string;
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function Link({ to, params, class: classes, isCurrent, children }: LinkProps) {
  const follow = (event: Event) => {
    event.preventDefault();
    if (!isCurrent) {
      go(to, params);
    }
  };
  return (
    <a
      href={addressOf(to, params)}
      class={classes}
      aria-current={isCurrent ? "page" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}

interface FileButtonProps {
  onChoose: (files: File[]) => unknown;
  look?: "main" | "plain" | "quiet";
  accept?: string;
  children: ComponentChildren;
}

export function FileButton({ onChoose, look = "plain", accept, children }: FileButtonProps) {
  const choose = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // The same file may be chosen again.
    input.value = "";
    if (files.length > 0) {
      onChoose(files);
    }
  };
  return (
    <label class={`button ${look}`}>
      {children}
      <input
        type="file"
        class="unseen"
        multiple
        accept={accept}
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

interface FieldProps {
  label: string;
  name: string;
  value?: string;
  type?: "text" | "date" | "number";
  suggestions?: string[];
}

/** A field of a `Prompt`. */
export function Field({ label, name, value, type = "text", suggestions = [] }: FieldProps) {
  const list = useId();
  return (
    <label class="field">
      {label}
      <input
        name={name}
        type={type as "text"}
        defaultValue={value}
        list={list}
        autocomplete="off"
      />
      <datalist id={list}>
        {suggestions.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </label>
  );
}

interface SelectProps {
  label: string;
  name?: string;
  value: string;
  /** Each is a value, or a value and the words for it. */
  choices: (string | [string, string])[];
  onChange?: (value: string) => unknown;
}

export function Select({ label, name, value, choices, onChange }: SelectProps) {
  const pairs = choices.map((choice) => (typeof choice === "string" ? [choice, choice] : choice));
  return (
    <label class="field">
      {label}
      <select key={value} name={name} onChange={(event) => onChange?.(event.currentTarget.value)}>
        {pairs.map(([one, words]) => (
          <option key={one} value={one} selected={one === value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({
  isOn,
  onChange,
  children,
}: {
  isOn: boolean;
  onChange: (isOn: boolean) => unknown;
  children: ComponentChildren;
}) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

interface PromptProps {
  title: string;
  verb: string;
  isOpen?: boolean;
  /** It says whether it worked, and then the prompt closes. */
  onSubmit: (values: Params) => Promise<unknown>;
  children: ComponentChildren;
}

/** A few fields that unfold in place, so that no dialog covers the page. */
export function Prompt({ title, verb, isOpen, onSubmit, children }: PromptProps) {
  const submit = async (form: HTMLFormElement) => {
    const values = Object.fromEntries(
      [...new FormData(form)].map(([name, value]) => [name, String(value)]),
    );
    if (await onSubmit(values)) {
      form.closest("details")?.removeAttribute("open");
    }
  };
  return (
    <details class="panel" open={isOpen}>
      <summary>{title}</summary>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          submit(event.currentTarget);
        }}
      >
        {children}
        <button type="submit" class="button main">
          {verb}
        </button>
      </form>
    </details>
  );
}
