import type { ComponentChildren } from "preact";

interface TableProps {
  label: string;
  /** The `th` cells. */
  head: ComponentChildren;
  kind?: string;
  children: ComponentChildren;
}

/** A table that scrolls sideways, by keyboard too, where the screen is too narrow for it. */
export function Table({ label, head, kind = "", children }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take focus
    <section class="chart-scroll" aria-label={`Table: ${label}`} tabIndex={0}>
      <table class={`chart ${kind}`}>
        <thead>
          <tr>{head}</tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

export const Heads = ({ names }: { names: string[] }) => names.map((name) => <th scope="col">{name}</th>);

interface RowProps {
  name: ComponentChildren;
  own?: boolean;
  tag?: string | null | undefined;
  children: ComponentChildren;
}

export function Row({ name, own, tag, children }: RowProps) {
  const badge = own ? "your brand" : tag;
  return (
    <tr class={own ? "own-row" : undefined}>
      <th scope="row">
        {name}
        {badge && " "}
        {badge && <span class="chart-tag">{badge}</span>}
      </th>
      {children}
    </tr>
  );
}

export interface Sort {
  by: string;
  descending: boolean;
}

interface SortHeadProps {
  name: string;
  hint?: string;
  sort?: Sort | undefined;
  onSort?: ((sort: Sort) => void) | undefined;
  /** Names start from A; numbers from the largest. */
  text?: boolean;
}

export function SortHead({ name, hint, sort, onSort, text }: SortHeadProps) {
  const active = sort?.by === name;
  const flip = () => onSort?.({ by: name, descending: active ? !sort.descending : !text });
  return (
    <th scope="col" aria-sort={active ? (sort.descending ? "descending" : "ascending") : undefined}>
      {onSort ? (
        <button type="button" class="chart-sort" onClick={flip}>
          {name}
        </button>
      ) : (
        name
      )}
      {hint && <small>{hint}</small>}
    </th>
  );
}

/** Nulls come last in either direction, and equal rows keep their order. */
export function sorted<Item>(
  items: Item[],
  value: (item: Item) => number | string | null,
  descending: boolean,
): Item[] {
  const keyed = items.map((item) => {
    const key = value(item);
    return { item, key: typeof key === "string" ? key.toLowerCase() : key };
  });
  keyed.sort(({ key: a }, { key: b }) => {
    if (a === b) return 0;
    if (a === null || b === null) return a === null ? 1 : -1;
    return a < b === descending ? 1 : -1;
  });
  return keyed.map(({ item }) => item);
}

export const Notes = ({ notes }: { notes: string[] }) =>
  notes.length > 0 && <p class="chart-note">{notes.join(" ")}</p>;
