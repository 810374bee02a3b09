import type { Bar } from "../engine/calls";
import { Link } from "./controls";
import { Panel } from "./Page";

/** Each figure is its value and what that means. */
export function Figures({ figures }: { figures: [string, string][] }) {
  return (
    <div class="panel figures">
      {figures.map(([value, meaning]) => (
        <p key={meaning}>
          <b>{value}</b> <span class="dim">{meaning}</span>
        </p>
      ))}
    </div>
  );
}

export function BarChart({ title, bars }: { title: string; bars: Bar[] }) {
  const most = Math.max(1, ...bars.map((bar) => bar.value));
  const spoken = bars
    .filter((bar) => bar.value > 0)
    .map((bar) => `${bar.label}: ${bar.value}`)
    .join(", ");
  return (
    <Panel title={title}>
      <div class="bars" role="img" aria-label={spoken || "Nothing yet"}>
        {bars.map((bar) => (
          <span
            key={bar.label}
            title={`${bar.label}: ${bar.value}`}
            style={{ height: `${(100 * bar.value) / most}%` }}
          />
        ))}
      </div>
      <p class="spread dim small">
        <span>{bars[0]?.label}</span>
        <span>up to {most}</span>
        <span>{bars.at(-1)?.label}</span>
      </p>
    </Panel>
  );
}

/** With a query, the row leads to its cards. */
export function ShareRow({
  name,
  share,
  figure,
  query,
}: {
  name: string;
  share: number;
  figure: string;
  query?: string;
}) {
  const content = (
    <>
      <span class="spread">
        <span>{name}</span>
        <span class="dim">{figure}</span>
      </span>
      <progress value={share} aria-hidden="true" />
    </>
  );
  return query ? (
    <Link to="browse" params={{ query }} class="share">
      {content}
    </Link>
  ) : (
    <div class="share">{content}</div>
  );
}
