// How the user looks at the network. It outlives a visit to another tab.
import { ColumnSelect, useValues } from "../findings/columns.tsx";
import { setQuery, useOverview, useQuery } from "../state/app.ts";
import { Select, TextField } from "../ui/fields.tsx";
import { createStore } from "../ui/store.ts";
import type { Weight } from "./part.ts";
import { weightNames } from "./words.ts";

/** A brand, or with `other` an edge. */
export interface Selection {
  brand: string;
  other?: string;
}

const defaults = {
  view: "Graph" as "Graph" | "Matrix" | "Table",
  weight: "count" as Weight,
  /** As typed. */
  minimum: "",
  search: "",
  /** The most brands to draw; "" is as many as fit. */
  limit: "",
  /** Every edge among the brands drawn, and not only the strongest. */
  allEdges: false,
  selection: null as Selection | null,
  around: null as string | null,
  /** Two values of a column to lay over each other. */
  column: "",
  baseline: null as string | null,
  other: null as string | null,
};

export type Controls = typeof defaults;

const store = createStore({ controls: defaults });
export const useControls = (): Controls => store.useField("controls");
export const adjust = (patch: Partial<Controls>): void =>
  store.set({ controls: { ...store.get().controls, ...patch } });

export interface Groups {
  column: string;
  a: string;
  b: string;
}

/** The two groups to lay over each other, and the values to choose them from. */
export function useGroups() {
  const { column, baseline, other } = useControls();
  const options = useValues(column);
  const values = options.map(({ value }) => value);
  const a = values.find((value) => value === baseline) ?? values[0];
  const rest = values.filter((value) => value !== a);
  const b = rest.find((value) => value === other) ?? rest[0];
  const groups: Groups | undefined = a === undefined || b === undefined ? undefined : { column, a, b };
  return { groups, options };
}

const bases = [
  { value: "mention", label: "Co-mention" },
  { value: "recommendation", label: "Co-recommendation" },
] as const;

const weights = (Object.keys(weightNames) as Weight[]).map((value) => ({ value, label: weightNames[value] }));

const limits = [
  { value: "", label: "As many as fit" },
  ...["25", "100", "250", "500", "1000"].map((value) => ({ value, label: `Top ${value}` })),
];

export function Toolbar({ groups, options, onSearch }: ReturnType<typeof useGroups> & { onSearch(): void }) {
  const { view, weight, minimum, search, limit, column } = useControls();
  const { basis = "mention" } = useQuery();
  const known = useOverview().columns.some(({ name }) => name === column);
  const submit = (event: Event) => {
    event.preventDefault();
    onSearch();
  };
  return (
    <div class="controls network-controls">
      <form onSubmit={submit}>
        <TextField label="Find a brand" type="search" value={search} onChange={(search) => adjust({ search })} />
      </form>
      <Select label="Edges" value={basis} options={bases} onChange={(basis) => setQuery({ basis })} />
      <Select label="Weight" value={weight} options={weights} onChange={(weight) => adjust({ weight, minimum: "" })} />
      <TextField
        label="Minimum weight"
        type="number"
        placeholder="None"
        value={minimum}
        onChange={(minimum) => adjust({ minimum })}
      />
      {view === "Graph" && (
        <Select label="Brands shown" value={limit} options={limits} onChange={(limit) => adjust({ limit })} />
      )}
      <ColumnSelect
        label="Two groups by"
        none="Off"
        value={known ? column : ""}
        onChange={(column) => adjust({ column })}
      />
      {groups && (
        <>
          <Select label="From" value={groups.a} options={options} onChange={(baseline) => adjust({ baseline })} />
          <Select
            label="To"
            value={groups.b}
            options={options.filter(({ value }) => value !== groups.a)}
            onChange={(other) => adjust({ other })}
          />
        </>
      )}
    </div>
  );
}
