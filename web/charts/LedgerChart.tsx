import type { Ledger, Status } from "../../wasm/types/index.ts";
import { count, humanise } from "../ui/format.ts";
import { along, Figure } from "./Figure.tsx";

const statuses: [Status, string][] = [
  ["ordered", "one ranking"],
  ["multiple", "parallel rankings"],
  ["unordered", "no ranking"],
  ["truncated", "cut off"],
  ["missing", "empty or failed"],
];

/** Every answer read, by status. */
export function LedgerChart({ ledger }: { ledger: Ledger }) {
  let start = 0;
  const parts = statuses.map(([status]) => {
    const share = ledger[status] / (ledger.total || 1);
    start += share;
    return <rect class={status} x={along(start - share)} width={along(share)} height="12" />;
  });
  const entry = (status: Status | "tied" | undefined, name: string, answers: number, meaning: string) => (
    <li class={status}>
      <Figure behind={{ title: status ? `${name} answers` : "All answers", focus: status ? { status } : {} }}>
        <b>{count(answers)}</b> <span>{name}</span> <small>{meaning}</small>
      </Figure>
    </li>
  );
  return (
    <div class="ledger">
      <svg width="100%" height="12" aria-hidden="true">
        {parts}
      </svg>
      <ul>
        {entry(undefined, "Answers", ledger.total, "all that were read")}
        {statuses.map(([status, meaning]) => (
          <>
            {entry(status, humanise(status), ledger[status], meaning)}
            {status === "ordered" && entry("tied", "Tied", ledger.tied, "of the ordered")}
          </>
        ))}
      </ul>
    </div>
  );
}
