import { useState } from "preact/hooks";
import { Picture } from "../card/Picture";
import type { Image, Point } from "../card/types";
import type { EditorAction } from "../engine/calls";

function placeOf(event: PointerEvent): Point {
  const frame = (event.currentTarget as Element).getBoundingClientRect();
  const clamp = (share: number) => Math.min(1, Math.max(0, share));
  return {
    x: clamp((event.clientX - frame.left) / frame.width),
    y: clamp((event.clientY - frame.top) / frame.height),
  };
}

function boxBetween(from: Point, to: Point) {
  return {
    x: Math.min(from.x, to.x),
    y: Math.min(from.y, to.y),
    width: Math.abs(to.x - from.x),
    height: Math.abs(to.y - from.y),
  };
}

/** A drag over the picture adds a box, and a tap removes one. */
export function BoxCanvas({
  image,
  act,
}: {
  image: Image;
  act: (action: EditorAction) => unknown;
}) {
  const [drag, setDrag] = useState<{ from: Point; to: Point }>();
  const box = drag && boxBetween(drag.from, drag.to);
  const begin = (event: PointerEvent) => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setDrag({ from: placeOf(event), to: placeOf(event) });
  };
  const finish = () => {
    if (box) {
      const isTap = Math.max(box.width, box.height) < 0.015;
      act(isTap ? { action: "removeBox", x: box.x, y: box.y } : { action: "addBox", ...box });
    }
    setDrag(undefined);
  };
  return (
    <>
      <div
        class="canvas"
        onPointerDown={begin}
        onPointerMove={(event) => drag && setDrag({ ...drag, to: placeOf(event) })}
        onPointerUp={finish}
      >
        <Picture image={{ ...image, width: 2000 }} />
        {box && (
          <span
            class="dragged"
            style={{
              left: `${box.x * 100}%`,
              top: `${box.y * 100}%`,
              width: `${box.width * 100}%`,
              height: `${box.height * 100}%`,
            }}
          />
        )}
      </div>
      <p class="dim small">Drag a box over each part to recall. A tap removes one.</p>
    </>
  );
}
