// Edits to the brand list gather in a draft, so that their effect can be seen before anything is recoded.
import type { Brand, BrandsView } from "../../wasm/types/index.ts";
import { app, auditStore, change } from "../state/app.ts";

import { notify } from "../ui/Toast.tsx";

export interface BrandList {
  brands: Brand[];
  /** Rejected names, which are not suggested again. */
  dismissed: string[];
}

/** A draft belongs to the confirmed list that it started from, and lapses if a file replaces that. */
const drafts = auditStore({ draft: null as (BrandList & { base: string }) | null });

export const plain = ({ name, aliases, domains, case_sensitive }: Brand): Brand => ({
  name,
  aliases,
  domains,
  case_sensitive,
});

export const named = (name: string): Brand => ({ name, aliases: [], domains: [], case_sensitive: false });

export function useDraft(view: BrandsView) {
  const saved = { brands: view.brands.map(plain), dismissed: view.dismissed };
  const base = JSON.stringify(saved.brands.toSorted((a, b) => (a.name < b.name ? -1 : 1)));
  const draft = drafts.useField("draft");
  const edited = draft?.base === base;
  const edit = (list: BrandList) => {
    drafts.set({ draft: { ...list, base } });
    app.set({ unsaved: true });
  };
  return { list: edited ? draft : saved, edited, edit };
}

export const discardDraft = (): void => drafts.set({ draft: null });

export async function confirmList({ brands, dismissed }: BrandList): Promise<void> {
  const own = app.get().overview?.settings.own_brand ?? "";
  if ((await change("set_brands", { brands, dismissed })) === undefined) return;
  discardDraft();
  notify("The brand list is confirmed, and every figure follows it.");
  // The mark of one's own brand follows it through a rename or a merge.
  if (!own || brands.some(({ name }) => name === own)) return;
  await change("configure", { own_brand: brands.find(({ aliases }) => aliases.includes(own))?.name ?? "" });
}

/** Several brands as one, which answers to all their names. */
export function merged(brands: Brand[], name: string): Brand {
  const all = (pick: (brand: Brand) => string[]) => [...new Set(brands.flatMap(pick))];
  return {
    name,
    aliases: all((brand) => [brand.name, ...brand.aliases]).filter((alias) => alias !== name),
    domains: all((brand) => brand.domains),
    case_sensitive: brands.every((brand) => brand.case_sensitive),
  };
}

/** Puts brands in the place of the named ones. One whose name is in the list already joins that entry. */
export function replacing(list: BrandList, names: string[], added: Brand[]): BrandList {
  const fresh = new Map(added.map((brand) => [brand.name, brand]));
  const leaving = new Set(names);
  const kept: Brand[] = [];
  for (const brand of list.brands.filter(({ name }) => !leaving.has(name))) {
    const twin = fresh.get(brand.name);
    if (twin) fresh.set(brand.name, merged([brand, twin], brand.name));
    else kept.push(brand);
  }
  return {
    brands: [...kept, ...fresh.values()],
    dismissed: list.dismissed.filter((name) => !fresh.has(name)),
  };
}

export const rejecting = (list: BrandList, names: string[]): BrandList => ({
  brands: replacing(list, names, []).brands,
  dismissed: [...new Set([...list.dismissed, ...names])],
});
