import { shorten } from "../charts/format.ts";
import { textWidth } from "../charts/text-width.ts";
import type { Size } from "./forces.ts";

export interface LabelText extends Size {
  text: string;
  size: number;
}

/** `x` and `y` are its middle. */
export interface Label extends LabelText {
  x: number;
  y: number;
}

export interface Disc {
  x: number;
  y: number;
  r: number;
}

/** Wide enough for bold, so that any brand can be made to stand out where it is. */
export function labelOf(brand: string, radius: number): LabelText {
  const text = shorten(brand, 24);
  const size = Math.round(Math.min(15, 10.6 + radius / 7));
  return { text, size, width: textWidth(text, size, true), height: size * 1.2 + 1 };
}

type Rectangle = Size & { x: number; y: number };

const overlap = (a: Rectangle, b: Rectangle): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** A grid of what is taken, so that a thousand labels cost a thousand look-ups. */
function occupancy() {
  const cell = 64;
  const cells = new Map<number, Rectangle[]>();
  const keys = ({ x, y, width, height }: Rectangle): number[] => {
    const found = [];
    for (let i = Math.floor((x - width / 2) / cell); i * cell <= x + width / 2; i++)
      for (let j = Math.floor((y - height / 2) / cell); j * cell <= y + height / 2; j++) found.push(i * 4096 + j);
    return found;
  };
  return {
    isFree: (wanted: Rectangle) => !keys(wanted).some((key) => cells.get(key)?.some((other) => overlap(wanted, other))),
    take(rectangle: Rectangle) {
      for (const key of keys(rectangle)) cells.set(key, [...(cells.get(key) ?? []), rectangle]);
    },
  };
}

/**
 * Sets each label below, above or beside its disc, in the order given. One that has no free place is left out.
 * Only the first `insistent` labels may cover a disc, and none ever covers another label.
 */
export function placeLabels<Item extends Disc & { wants: LabelText }>(
  items: Item[],
  frame: Size,
  insistent: number,
): Map<Item, Label> {
  const [discs, labels] = [occupancy(), occupancy()];
  for (const { x, y, r } of items) discs.take({ x, y, width: 2 * r, height: 2 * r });
  const placed = new Map<Item, Label>();
  items.forEach((item, index) => {
    const { wants, x, y, r } = item;
    const [dx, dy] = [r + wants.width / 2 + 2, r + wants.height / 2 + 1];
    const inward = Math.min(Math.max(x, wants.width / 2), frame.width - wants.width / 2);
    const free = [
      { ...wants, x: inward, y: y + dy },
      { ...wants, x: inward, y: y - dy },
      { ...wants, x: x + dx, y },
      { ...wants, x: x - dx, y },
    ].filter((label) => inside(label, frame) && labels.isFree(label));
    const label = free.find(discs.isFree) ?? (index < insistent ? free[0] : undefined);
    if (!label) return;
    labels.take(label);
    placed.set(item, label);
  });
  return placed;
}

const inside = ({ x, y, width, height }: Rectangle, frame: Size): boolean =>
  Math.min(x - width / 2, y - height / 2, frame.width - x - width / 2, frame.height - y - height / 2) > -1;
