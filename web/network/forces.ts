// d3-force's own collision knows only circles, and a brand with its label is wider than tall.
import { at } from "./part.ts";

export interface Size {
  width: number;
  height: number;
}

/** `rx` and `ry` are half the width and height that it wants to itself. */
export interface Body {
  x: number;
  y: number;
  rx: number;
  ry: number;
}

/** With d3's fields and fractions from the start, so that all bodies have one shape and the loops stay compiled. */
export function bodyOf(rx: number, ry: number): Body {
  const body = { x: 0.5, y: 0.5, rx, ry, index: 0, vx: 0.5, vy: 0.5 };
  return body;
}

/** The distance of two bodies in units of their joint size: under 1, they overlap. */
type Shape = (u: number, v: number) => number;
export const ellipse: Shape = (u, v) => Math.sqrt(u * u + v * v);
export const box: Shape = (u, v) => Math.max(Math.abs(u), Math.abs(v));

/** Pushes overlapping bodies apart, the smaller one further, and keeps all in `frame`. Sorts `bodies`. */
export function separate(bodies: Body[], shape: Shape, strength: number, frame: Size): boolean {
  bodies.sort((a, b) => a.x - a.rx - (b.x - b.rx));
  let moved = false;
  for (let i = 0; i < bodies.length; i++) {
    const a = at(bodies, i);
    for (let j = i + 1; j < bodies.length; j++) {
      const b = at(bodies, j);
      if (b.x - b.rx >= a.x + a.rx) break;
      const dy = b.y - a.y || 0.1;
      if (Math.abs(dy) >= a.ry + b.ry) continue;
      const dx = b.x - a.x || 0.1;
      const distance = shape(dx / (a.rx + b.rx), dy / (a.ry + b.ry));
      if (distance >= 0.99) continue;
      const push = (1 / distance - 1) * strength;
      const share = (b.rx * b.ry) / (a.rx * a.ry + b.rx * b.ry);
      a.x -= dx * push * share;
      a.y -= dy * push * share;
      b.x += dx * push * (1 - share);
      b.y += dy * push * (1 - share);
      moved = true;
    }
  }
  for (const body of bodies) {
    body.x = within(body.x, body.rx, frame.width);
    body.y = within(body.y, body.ry, frame.height);
  }
  return moved;
}

const within = (value: number, reach: number, length: number): number =>
  2 * reach > length ? length / 2 : Math.min(Math.max(value, reach), length - reach);

/** Stretches the bodies' positions until they reach the frame's sides, by at most `most` times. */
export function fill(bodies: Body[], frame: Size, most: number): void {
  for (const [axis, reach, length] of [
    ["x", "rx", frame.width],
    ["y", "ry", frame.height],
  ] as const) {
    const first = bodies.reduce((a, b) => (b[axis] < a[axis] ? b : a));
    const last = bodies.reduce((a, b) => (b[axis] > a[axis] ? b : a));
    const middle = (first[axis] + last[axis]) / 2;
    const scale = Math.min(most, (length - first[reach] - last[reach]) / (last[axis] - first[axis] || 1));
    for (const body of bodies) body[axis] = (length + first[reach] - last[reach]) / 2 + (body[axis] - middle) * scale;
  }
}

/** Nudges each body off the lines that pass through it, which would seem to end there. */
export function sidestep(bodies: Body[], lines: [Body, Body][]): void {
  for (const [from, to] of lines) {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const length = Math.sqrt(dx * dx + dy * dy);
    for (const body of bodies) {
      const along = ((body.x - from.x) * dx + (body.y - from.y) * dy) / length;
      const aside = ((body.y - from.y) * dx - (body.x - from.x) * dy) / length;
      const lack = body.ry + 4 - Math.abs(aside);
      if (body === from || body === to || !(along > 0 && along < length && lack > 0)) continue;
      const push = (aside < 0 ? -lack : lack) / (3 * length);
      body.x -= dy * push;
      body.y += dx * push;
    }
  }
}
