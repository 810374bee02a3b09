import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { describe } from "../app/notices";

/** A second tap this soon is half of a double tap, and would hit whatever has appeared there. */
const doubleTapMilliseconds = 250;

/** The main actions stay at the bottom, under the thumb. */
function Dock({ children }: { children: ComponentChildren }) {
  const lastTap = useRef(Number.NEGATIVE_INFINITY);
  const dropSecondTap = (event: MouseEvent) => {
    const isFromKeyboard = event.detail === 0;
    if (!isFromKeyboard && event.timeStamp - lastTap.current < doubleTapMilliseconds) {
      event.stopPropagation();
    }
    lastTap.current = event.timeStamp;
  };
  return (
    <div class="dock" onClickCapture={dropSecondTap}>
      {children}
    </div>
  );
}

interface PageProps {
  title: string;
  /** The title is small, as on a card, and these stand beside it. */
  tools?: ComponentChildren;
  dock?: ComponentChildren;
  error?: unknown;
  children?: ComponentChildren;
}

export function Page({ title, tools, dock, error, children }: PageProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${title} - Ebbing`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A screen reader then starts on the new screen.
    heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main>
      <div class="content stack">
        <header class={tools ? "with-tools" : ""}>
          <h1 ref={heading} tabIndex={-1}>
            {title}
          </h1>
          {tools}
        </header>
        {error !== undefined && (
          <p class="warning" role="alert">
            {describe(error)}
          </p>
        )}
        {children}
      </div>
      {dock && <Dock>{dock}</Dock>}
    </main>
  );
}

export function Panel({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <section class="panel stack">
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
