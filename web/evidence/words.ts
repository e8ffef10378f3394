// The codebook's terms in the words that the page uses.
import type { AnswerSummary, Occurrence, Stance, Status } from "../../wasm/types/index.ts";
import type { Tone } from "../ui/surfaces.tsx";

export const STATUS: Record<Status, { label: string; meaning: string; tone: Tone }> = {
  ordered: { label: "Ordered", meaning: "One ranking, which gives ranks", tone: "accent" },
  multiple: { label: "Several rankings", meaning: "Side by side, with none overall", tone: "neutral" },
  unordered: { label: "Unordered", meaning: "No visible order, so no ranks", tone: "neutral" },
  truncated: { label: "Truncated", meaning: "Cut off before the end", tone: "warn" },
  missing: { label: "Missing", meaning: "Failed or empty, and in no rate", tone: "bad" },
};

export const STATUSES = Object.entries(STATUS).map(([value, words]) => ({ value: value as Status, ...words }));

export const STANCE: Record<Stance, { label: string; tone: Tone }> = {
  yes: { label: "Recommended", tone: "good" },
  no: { label: "Only mentioned", tone: "neutral" },
  uncertain: { label: "Uncertain", tone: "warn" },
};

/** How one occurrence was coded, in a word or two. */
export function verdict(occurrence: Occurrence): { label: string; tone: Tone } {
  if (occurrence.rejected) return { label: "False match", tone: "neutral" };
  if (occurrence.identity === "contested") return { label: "Contested alias", tone: "warn" };
  if (occurrence.role === "citation") return { label: "Citation", tone: "neutral" };
  if (occurrence.advised_against && occurrence.recommendation === "no")
    return { label: "Advised against", tone: "bad" };
  return STANCE[occurrence.recommendation];
}

export const heading = (answer: AnswerSummary): string =>
  answer.prompt || (answer.prompt_id ? `Prompt ${answer.prompt_id}` : `Answer ${answer.answer_id}`);

export const origin = ({ engine, run_id, date }: AnswerSummary): string =>
  [engine, run_id && `run ${run_id}`, date.slice(0, 10)].filter(Boolean).join(" · ");
