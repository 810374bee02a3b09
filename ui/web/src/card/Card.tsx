import { Rich } from "./Rich";
import type { CardView, Option, Piece, Slot } from "./types";

interface Handlers {
  /** If it is set, the options can be picked. */
  onPick?: (id: string) => void;
  onStrike?: (id: string) => void;
}

function verdictOn(option: Option) {
  if (option.correct) {
    return { tone: "right", words: option.picked ? "✓ Your answer" : "✓ Correct" };
  }
  return option.picked ? { tone: "wrong", words: "× Your answer" } : { tone: "", words: "" };
}

function OptionRow({ option, onPick, onStrike }: { option: Option } & Handlers) {
  if (!onPick) {
    const { tone, words } = verdictOn(option);
    return (
      <li class={`option ${tone}`}>
        <b>{option.label}</b>
        <div>
          <Rich blocks={option.body} />
          {words && <p class="verdict">{words}</p>}
          {option.why.length > 0 && (
            <div class="why">
              <Rich blocks={option.why} />
            </div>
          )}
        </div>
      </li>
    );
  }
  return (
    <li>
      <button
        type="button"
        class={`option ${option.struck ? "struck" : ""}`}
        aria-pressed={option.picked}
        onClick={() => onPick(option.id)}
      >
        <b>{option.label}</b>
        <Rich blocks={option.body} />
        {option.picked && <span class="verdict">Picked</span>}
      </button>
      {onStrike && (
        <button
          type="button"
          class="button quiet"
          aria-label={`Rule out ${option.label}`}
          aria-pressed={option.struck}
          onClick={() => onStrike(option.id)}
        >
          ×
        </button>
      )}
    </li>
  );
}

function SlotRow({ slot }: { slot: Slot }) {
  const shown = slot.answer ?? slot.picked;
  const isJudged = slot.answer && slot.picked;
  // The box holds the right answer, so only the line about a wrong pick is red.
  const tone = slot.right ? "right" : "missed";
  return (
    <li class="slot">
      <Rich blocks={slot.prompt} />
      <div class={`filling ${isJudged ? tone : ""}`}>
        {shown ? <Rich blocks={shown} /> : "?"}
        {isJudged && (
          <div class="verdict">
            {slot.right ? (
              "✓ Right"
            ) : (
              <>
                × You picked <Rich blocks={slot.picked ?? []} />
              </>
            )}
          </div>
        )}
      </div>
    </li>
  );
}

function Typed({ name, pieces, tone }: { name: string; pieces: Piece[]; tone: string }) {
  return (
    <p>
      <span class="dim">{name}: </span>
      {pieces.map((piece, index) => (
        <code key={index} class={piece.shared ? "" : `${tone} underlined`}>
          {piece.text}
        </code>
      ))}
    </p>
  );
}

function Back({ card: { comparison, back, passage } }: { card: CardView }) {
  return (
    <>
      {(comparison || back.length > 0) && (
        <div class="back">
          {comparison && (
            <p class="verdict">{comparison.right ? "✓ You typed it right" : "× Not quite"}</p>
          )}
          {comparison?.right === false && (
            <>
              <Typed name="You typed" pieces={comparison.typed} tone="wrong" />
              <Typed name="Expected" pieces={comparison.expected} tone="right" />
            </>
          )}
          <Rich blocks={back} />
        </div>
      )}
      {passage && (
        <div class="back">
          <p class="dim">From {passage.name}</p>
          <Rich blocks={passage.body} />
        </div>
      )}
    </>
  );
}

export function Card({ card, onPick, onStrike }: { card: CardView } & Handlers) {
  return (
    <article class="panel card">
      {card.problems.map((problem) => (
        <p key={problem} class="warning">
          ! {problem}
        </p>
      ))}
      {card.leech && <p class="warning">! You often forget this card. It may help to reword it.</p>}
      <div class="question">
        <Rich blocks={card.question} />
      </div>
      {card.slots.length > 0 && (
        <ul class="options">
          {card.slots.map((slot, index) => (
            <SlotRow key={index} slot={slot} />
          ))}
        </ul>
      )}
      {card.instruction && !card.revealed && <p class="instruction">{card.instruction}</p>}
      {card.options.length > 0 && (
        <ul class="options">
          {card.options.map((option, index) => (
            <OptionRow
              key={index}
              option={option}
              onPick={card.revealed ? undefined : onPick}
              onStrike={onStrike}
            />
          ))}
        </ul>
      )}
      <Back card={card} />
    </article>
  );
}

/** Returns a key for each option: its letter, and its number. */
export function optionKeys(card: CardView, pick: (id: string) => void, prefix = "") {
  const entries = card.options.flatMap((option, index) =>
    [option.label, String(index + 1)].map((key) => [prefix + key, () => pick(option.id)] as const),
  );
  return card.revealed ? {} : Object.fromEntries(entries);
}
