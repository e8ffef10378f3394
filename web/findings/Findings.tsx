import type { ComponentChildren } from "preact";
import { OpenAnswers } from "../charts/Figure.tsx";
import { openEvidence } from "../state/app.ts";
import "../charts/tables.css";
import "../charts/marks.css";

/** A view in which every figure opens its answers. */
export function Findings({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return (
    <OpenAnswers.Provider value={openEvidence}>
      <div class={`stack ${kind}`}>{children}</div>
    </OpenAnswers.Provider>
  );
}
