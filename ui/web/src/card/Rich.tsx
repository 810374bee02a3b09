// A card is built as DOM nodes from plain values, so nothing in a deck can run or be fetched.

import { Formula } from "./Formula";
import { play } from "./media";
import { Picture } from "./Picture";
import type { Block, Span, Table } from "./types";

function Content({ span }: { span: Span }) {
  switch (span.type) {
    case "text":
      return <>{span.text}</>;
    case "ruby":
      return (
        <ruby>
          {span.base}
          <rt>{span.reading}</rt>
        </ruby>
      );
    case "formula":
      return <Formula formula={span} />;
    case "image":
      return <Picture image={span} />;
    default:
      return (
        <button type="button" class="chip" onClick={() => play([span])}>
          ▶ {span.type === "speech" ? "Say" : "Play"}
        </button>
      );
  }
}

function Marked({ span }: { span: Span }) {
  const { marks } = span;
  if (!marks) {
    return <Content span={span} />;
  }
  const classes = [
    ...marks.styles,
    marks.colour ? "coloured" : "",
    marks.highlight ? "highlighted" : "",
  ].join(" ");
  const style = {
    "--colour": marks.colour ?? undefined,
    "--highlight": marks.highlight ?? undefined,
    fontSize: marks.size === 1 ? undefined : `clamp(0.7em, ${marks.size}em, 3em)`,
  };
  const content = (
    <span class={classes} style={style} lang={marks.language || undefined}>
      <Content span={span} />
    </span>
  );
  return /^https?:\/\//i.test(marks.link) ? (
    <a href={marks.link} target="_blank" rel="noreferrer">
      {content}
    </a>
  ) : (
    content
  );
}

function Spans({ spans }: { spans: Span[] }) {
  return (
    <>
      {spans.map((span, index) => (
        <Marked key={index} span={span} />
      ))}
    </>
  );
}

function Grid({ table }: { table: Table }) {
  return (
    <table>
      <tbody>
        {table.rows.map((cells, row) => {
          const Cell = table.header && row === 0 ? "th" : "td";
          return (
            <tr key={row}>
              {cells.map((cell, index) => (
                <Cell key={index} colSpan={cell.columns} rowSpan={cell.rows}>
                  <Rich blocks={cell.body} />
                </Cell>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function OneBlock({ block }: { block: Block }) {
  switch (block.type) {
    case "paragraph":
      return (
        <p
          class={`${block.heading ? "bold" : ""} ${block.tight ? "tight" : ""}`}
          dir={block.direction}
          style={{ textAlign: block.align }}
        >
          <Spans spans={block.spans} />
        </p>
      );
    case "code":
      return (
        <pre>
          <Spans spans={block.spans} />
        </pre>
      );
    case "quote":
      return (
        <blockquote>
          <Rich blocks={block.body} />
        </blockquote>
      );
    case "list": {
      const items = block.items.map((item, index) => (
        <li key={index}>
          <Rich blocks={item} />
        </li>
      ));
      return block.ordered ? (
        <ol start={block.start} type={block.lettered ? "A" : "1"}>
          {items}
        </ol>
      ) : (
        <ul>{items}</ul>
      );
    }
    case "table":
      return <Grid table={block} />;
    case "rule":
      return <hr />;
    case "hint":
      return (
        <details>
          <summary>{block.label}</summary>
          <Rich blocks={block.body} />
        </details>
      );
  }
}

export function Rich({ blocks }: { blocks: Block[] }) {
  return (
    <div class="rich">
      {blocks.map((block, index) => (
        <OneBlock key={index} block={block} />
      ))}
    </div>
  );
}
