import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Picture } from "./Picture";
import type { Formula as FormulaSpan } from "./types";

/** KaTeX is large, so it is loaded once the first screen shows. */
const katex = signal<typeof import("./katex").default>();

export async function loadFormulas() {
  katex.value = (await import("./katex")).default;
}

export function Formula({ formula }: { formula: FormulaSpan }) {
  const target = useRef<HTMLSpanElement>(null);
  const [failedTex, setFailedTex] = useState<string>();
  const { tex, display, prose } = formula;
  const renderer = katex.value;
  useLayoutEffect(() => {
    if (!renderer) {
      loadFormulas();
    } else if (target.current) {
      try {
        renderer.render(tex, target.current, {
          displayMode: display,
          trust: false,
          strict: false,
          maxSize: 50,
        });
      } catch {
        setFailedTex(tex);
      }
    }
  }, [renderer, tex, display]);

  if (!prose && failedTex !== tex) {
    return <span key="drawn" ref={target} class={display ? "formula display" : "formula"} />;
  }
  if (!formula.picture) {
    return <span key="plain">{formula.text}</span>;
  }
  const image = {
    type: "image" as const,
    name: formula.picture,
    width: 0,
    height: 0,
    overlay: "",
    masks: [],
  };
  return <Picture image={image} fallback={formula.text} />;
}
