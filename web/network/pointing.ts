import type { Dot, Line, Scene } from "./scene.ts";

const reach = 7;

function distanceTo({ from, to }: Line, x: number, y: number): number {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = Math.min(1, Math.max(0, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(from.x + along * dx - x, from.y + along * dy - y);
}

/** The brand at a point, or else the nearest edge: a hairline is hard to hit exactly. */
export function pointedAt({ dots, lines }: Scene, x: number, y: number): Dot | Line | undefined {
  const dot =
    dots.find((dot) => Math.hypot(dot.x - x, dot.y - y) <= dot.r + 3) ??
    dots.find(
      ({ label }) => label && Math.abs(label.x - x) < label.width * 0.44 && Math.abs(label.y - y) < label.size / 2,
    );
  if (dot) return dot;
  let [nearest, least]: [Line | undefined, number] = [undefined, reach];
  for (const line of lines) {
    const distance = distanceTo(line, x, y);
    if (distance < least) [nearest, least] = [line, distance];
  }
  return nearest;
}
