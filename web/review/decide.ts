// Turns what the reviewer does into decisions.
import type { Field, NewDecision, Span } from "../../wasm/types/index.ts";
import { auditStore, change } from "../state/app.ts";
import { askUser } from "../ui/Question.tsx";

import { notify } from "../ui/Toast.tsx";

export type Verdict = Omit<NewDecision, "reviewer" | "time">;

/** `steps` has the ids of what was decided together, the newest last. */
export const review = auditStore({ reviewer: "", steps: [] as string[][] });

/** One brand in one answer, coded on the scale that agreement uses. */
export const LABELS = {
  recommended: "Recommended",
  mentioned: "Only mentioned",
  uncertain: "Uncertain",
  not_mentioned: "Not mentioned",
};

export type Label = keyof typeof LABELS;

export const labelText = (label: string): string => LABELS[label as Label] ?? label;

/** The verdicts that give a brand this label throughout an answer. */
export function labelled(
  { answer_id, brand, span }: { answer_id: string; brand: string; span: Span | null },
  label: Label,
  kind: Verdict["kind"],
): Verdict[] {
  const verdict = (field: Field, value: string): Verdict => ({
    answer_id,
    brand,
    span: span ?? undefined,
    whole_brand: true,
    kind,
    field,
    value,
  });
  if (label === "not_mentioned") return [verdict("mention", "no")];
  return [
    verdict("mention", "yes"),
    verdict("recommendation", { recommended: "yes", mentioned: "no", uncertain: "uncertain" }[label]),
  ];
}

async function signature(): Promise<{ reviewer: string; time: string } | null> {
  const text = "Each decision carries its reviewer's id, so that two people's codings can be compared.";
  const reviewer =
    review.get().reviewer ||
    (await askUser({ title: "Who is reviewing?", text, field: "Your name or initials", action: "Continue" }));
  if (!reviewer) return null;
  review.set({ reviewer });
  return { reviewer, time: new Date().toISOString() };
}

/** Appends decisions, and tells whether that was done. */
export async function decide(verdicts: Verdict[], done: string): Promise<boolean> {
  const signed = await signature();
  const ids = signed && (await change("decide", { decisions: verdicts.map((verdict) => ({ ...verdict, ...signed })) }));
  if (!ids) return false;
  review.set({ steps: [...review.get().steps, ids] });
  notify(done);
  return true;
}

export async function undo(ids: string[]): Promise<void> {
  const signed = await signature();
  if (!signed || (await change("undo", { ids, ...signed })) === undefined) return;
  const steps = review.get().steps.map((step) => step.filter((id) => !ids.includes(id)));
  review.set({ steps: steps.filter((step) => step.length > 0) });
  notify("Undone. The log keeps it, marked as withdrawn.");
}

export async function undoLast(): Promise<void> {
  const ids = review.get().steps.at(-1);
  if (ids) await undo(ids);
}
