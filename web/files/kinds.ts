import type { FileKind } from "../../wasm/types/index.ts";

export const KINDS: Record<FileKind, string> = {
  captures: "Answers",
  brands: "Brand list",
  signals: "Signals",
  domains: "Domain classes",
  cues: "Cue phrases",
  decisions: "Review decisions",
  ratings: "Codings to compare",
  project: "Project",
};
