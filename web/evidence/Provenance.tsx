import type { AnswerDetail } from "../../wasm/types/index.ts";

/** Where an answer came from. Addresses are text, never links. */
export function Provenance({ answer }: { answer: AnswerDetail }) {
  const facts: [string, string][] = [
    ["Answer id", answer.answer_id],
    ["File", `${answer.file}, row ${answer.row}`],
    ["SHA-256 of the text", answer.answer_hash ?? ""],
    ...Object.entries(answer.columns),
    ["Signals and features", [...new Set(answer.traits.map(({ label }) => label))].join("\n")],
    ["Searches", answer.searches.join("\n")],
    ["Citations", answer.citations.join("\n")],
    ["Ads", answer.ads.join("\n")],
  ];
  return (
    <details class="small">
      <summary>Source, citations and other columns</summary>
      <dl class="provenance">
        {facts
          .filter(([, value]) => value)
          .map(([name, value]) => (
            <div key={name}>
              <dt class="muted">{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </details>
  );
}
