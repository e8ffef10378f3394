import { useState } from "preact/hooks";
import type { Brand, BrandsView } from "../../wasm/types/index.ts";
import { openEvidence, useOverview, useOwnBrand } from "../state/app.ts";
import { Button } from "../ui/Button.tsx";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { count, plural } from "../ui/format.ts";
import { Pager, pageOf, useOffset } from "../ui/Pager.tsx";
import { Badge, Empty } from "../ui/surfaces.tsx";
import { Table } from "../ui/Table.tsx";
import { EditBrand, MergeBrands } from "./dialogs.tsx";
import { type BrandList, rejecting, replacing } from "./draft.ts";

const PAGE = 50;

export interface Editor {
  view: BrandsView;
  list: BrandList;
  edit(list: BrandList): void;
}

export function BrandRows({ view, list, edit }: Editor) {
  const own = useOwnBrand();
  // A coded row names its brand outright: a list can rename it, but not take it away.
  const { has_text } = useOverview();
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useOffset(search);
  const [ticked, setTicked] = useState<string[]>([]);
  const [dialog, setDialog] = useState<Brand | "merge" | null>(null);
  const counted = new Map(view.brands.map((brand) => [brand.name, brand]));
  const sought = search.trim().toLowerCase();
  const found = list.brands.filter(({ name, aliases }) =>
    [name, ...aliases].some((word) => word.toLowerCase().includes(sought)),
  );
  // What was just added or renamed comes first, then the most mentioned.
  const answers = ({ name }: Brand) => counted.get(name)?.answers ?? Number.MAX_SAFE_INTEGER;
  found.sort((a, b) => answers(b) - answers(a));
  const { items, ...page } = pageOf(found, offset, PAGE);
  const chosen = list.brands.filter(({ name }) => ticked.includes(name));
  const close = () => setDialog(null);
  const apply = (next: BrandList) => {
    edit(next);
    setTicked([]);
    close();
  };
  return (
    <>
      <div class="row brand-tools">
        <TextField
          label="Find a brand"
          hideLabel
          type="search"
          placeholder="Find a brand"
          value={search}
          onChange={setSearch}
        />
        <Button disabled={chosen.length < 2} title="Tick two or more brands" onClick={() => setDialog("merge")}>
          Merge ticked
        </Button>
        {has_text && (
          <Button
            disabled={chosen.length === 0}
            onClick={() =>
              apply(
                rejecting(
                  list,
                  chosen.map(({ name }) => name),
                ),
              )
            }
          >
            Reject ticked
          </Button>
        )}
        {chosen.length > 0 && <span class="muted small">{plural(chosen.length, "brand")} ticked</span>}
      </div>
      {items.length === 0 ? (
        <Empty title={sought ? "No brand by that name" : "No brands yet"}>
          Add one, paste a list, or drop a brand list on the page.
        </Empty>
      ) : (
        <Table label="The brand list" head={["_Tick", "Brand", "#Answers", "As it appears", "_Actions"]}>
          {items.map((brand) => {
            const { name, aliases, domains } = brand;
            const known = counted.get(name);
            return (
              <tr key={name}>
                <td class="tick">
                  <Checkbox
                    label={`Tick ${name}`}
                    hideLabel
                    value={ticked.includes(name)}
                    onChange={(on) => setTicked(on ? [...ticked, name] : ticked.filter((other) => other !== name))}
                  />
                </td>
                <th scope="row" class="brand-name">
                  <span class={name === own ? "own" : undefined}>{name}</span>
                  <div class="hint snippet">{[...aliases, ...domains].join(", ")}</div>
                </th>
                <td class="number">
                  {!known && <Badge tone="good">New</Badge>}
                  {known && (
                    <Button
                      kind="link"
                      aria-label={`${plural(known.answers, "answer")} with ${name}`}
                      onClick={() =>
                        openEvidence({
                          title: `Answers that mention ${name}`,
                          focus: { brand: name },
                          unfiltered: true,
                        })
                      }
                    >
                      {count(known.answers)}
                    </Button>
                  )}
                </td>
                <td class="brand-sample">
                  <div class="snippet" dir="auto">
                    {known?.sample}
                  </div>
                </td>
                <td class="row-actions">
                  <Button small kind="quiet" aria-label={`Edit ${name}`} onClick={() => setDialog(brand)}>
                    Edit
                  </Button>
                  {has_text && (
                    <Button
                      small
                      kind="quiet"
                      aria-label={`Reject ${name}`}
                      onClick={() => edit(rejecting(list, [name]))}
                    >
                      Reject
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </Table>
      )}
      <Pager of="brands" {...page} onChange={setOffset} />
      {dialog === "merge" && (
        <MergeBrands brands={chosen} onDone={(one) => apply(replacing(list, ticked, [one]))} onClose={close} />
      )}
      {typeof dialog === "object" && dialog && (
        <EditBrand brand={dialog} onDone={(one) => apply(replacing(list, [dialog.name], [one]))} onClose={close} />
      )}
    </>
  );
}
