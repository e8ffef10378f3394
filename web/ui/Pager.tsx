import { useState } from "preact/hooks";
import { Button } from "./Button.tsx";
import { count } from "./format.ts";

/** An offset into a list, which goes back to 0 when `list` names another one. */
export function useOffset(list: string): [number, (offset: number) => void] {
  const [at, setAt] = useState({ list, offset: 0 });
  return [at.list === list ? at.offset : 0, (offset) => setAt({ list, offset })];
}

/** The page of `items` at `offset`, or the last page if the list has shrunk. */
export function pageOf<Item>(items: Item[], offset: number, size: number) {
  const start = Math.min(offset, Math.max(0, Math.ceil(items.length / size) - 1) * size);
  return { items: items.slice(start, start + size), offset: start, size, total: items.length };
}

interface Props {
  /** What is listed, in the plural. */
  of: string;
  offset: number;
  size: number;
  total: number;
  onChange(offset: number): void;
}

export function Pager({ of, offset, size, total, onChange }: Props) {
  if (total <= size && offset === 0) return null;
  const end = Math.min(offset + size, total);
  return (
    <div class="row spread">
      <span class="muted small">
        {count(Math.min(offset + 1, total))}–{count(end)} of {count(total)} {of}
      </span>
      <div class="row">
        <Button
          small
          icon="left"
          aria-label={`Previous ${of}`}
          disabled={offset === 0}
          onClick={() => onChange(offset - size)}
        />
        <Button
          small
          icon="right"
          aria-label={`Next ${of}`}
          disabled={end >= total}
          onClick={() => onChange(offset + size)}
        />
      </div>
    </div>
  );
}
