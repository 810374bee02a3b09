import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { addressOf } from "./media";
import type { Image, Mask } from "./types";

interface Loaded {
  name: string;
  /** It is unset if the picture is missing or unreadable. */
  element?: HTMLImageElement;
}

async function load(name: string): Promise<Loaded> {
  try {
    const element = document.createElement("img");
    element.src = (await addressOf(name)) ?? "";
    await element.decode();
    return { name, element };
  } catch {
    return { name };
  }
}

function usePicture(name: string): Loaded | undefined {
  const [loaded, setLoaded] = useState<Loaded>();
  useLayoutEffect(() => {
    if (name) {
      load(name).then(setLoaded);
    }
  }, [name]);
  return loaded?.name === name ? loaded : undefined;
}

function Shape({ mask, width, height }: { mask: Mask; width: number; height: number }) {
  const x = mask.corner.x * width;
  const y = mask.corner.y * height;
  if (mask.kind === "label") {
    return (
      <text x={x} y={y} font-size={Math.max(10, mask.size * height)}>
        {mask.text}
      </text>
    );
  }
  const points = mask.points.map((point) => `${point.x * width},${point.y * height}`).join(" ");
  return (
    <polygon
      class={mask.kind}
      points={points}
      transform={`rotate(${mask.turns * 360} ${x} ${y})`}
    />
  );
}

/** A picture shows only together with all that hides parts of it. */
export function Picture({ image, fallback }: { image: Image; fallback?: ComponentChildren }) {
  const picture = usePicture(image.name);
  const overlay = usePicture(image.overlay);
  if (!picture || (image.overlay && !overlay)) {
    return null;
  }
  if (!picture.element || (overlay && !overlay.element)) {
    return (
      <>{fallback ?? <span class="warning">Missing picture: {image.name.slice(0, 60)}</span>}</>
    );
  }
  const { naturalWidth: width, naturalHeight: height, src } = picture.element;
  const shownWidth = image.width || (image.height ? (image.height * width) / height : width);
  return (
    <span class="picture" style={{ width: `${shownWidth}px` }}>
      <img src={src} alt="A figure" width={width} height={height} draggable={false} />
      {overlay?.element && <img class="cover" src={overlay.element.src} alt="" />}
      {image.masks.length > 0 && (
        <svg
          class="cover"
          viewBox={`0 0 ${width} ${height}`}
          role="img"
          aria-label="Boxes that hide parts of the figure"
        >
          {image.masks.map((mask, index) => (
            <Shape key={index} mask={mask} width={width} height={height} />
          ))}
        </svg>
      )}
    </span>
  );
}
