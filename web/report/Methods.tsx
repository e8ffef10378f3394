// What a reader needs to judge the figures. All of it comes from the scope, and nothing is left silently empty.
import type { Scope } from "../../wasm/types/index.ts";
import { listOf } from "../charts/format.ts";
import { filterText } from "../network/poster.tsx";
import { count, humanise, plural } from "../ui/format.ts";

export function runWindow(window: Scope["run_window"]): string {
  if (!window) return "";
  return window.from === window.to ? window.from : `${window.from} to ${window.to}`;
}

function Facts({ facts }: { facts: [string, string | null][] }) {
  return (
    <dl>
      {facts.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          {value?.trim() ? <dd>{value}</dd> : <dd class="unstated">not stated</dd>}
        </div>
      ))}
    </dl>
  );
}

function completeness({ counts }: Scope): string {
  const { total, missing, truncated, ordered, tied, multiple, unordered } = counts;
  return `${plural(total, "answer")}: ${count(ordered)} ordered (${count(tied)} with a tie), ${count(multiple)} with parallel rankings, ${count(unordered)} unordered, ${count(truncated)} truncated and ${count(missing)} missing.`;
}

function review({ review: { decisions, reviewers } }: Scope): string {
  if (decisions === 0) return "No reviewer has checked or changed the coding.";
  return `${plural(decisions, "decision")} by ${listOf(reviewers, 10)}. They are kept beside the automatic coding, and count in every figure.`;
}

const statistics: [string, string][] = [
  [
    "Intervals",
    "95% Wilson intervals, widened because repeats of one prompt are not independent. There are none under five prompts.",
  ],
  [
    "Comparisons",
    "On the prompts that both groups have, paired by prompt, with a sign-flip test and Holm's correction for the number of brands.",
  ],
];

const limitations = [
  "The figures describe these captured answers, under their prompts, dates, locale and engine settings. They are no estimate for other prompts or for later answers.",
  "A mention is not a recommendation, and a brand that is left out has not been rejected. Coding shows neither an assistant's reasons nor whether its advice is right.",
  "Co-mention is not endorsement, competition, cause or market share. A prompt that asks for a comparison creates co-mentions by itself.",
  "Intervals allow for the sampling of prompts and for repeated runs. They do not allow for coding errors, incomplete captures or ambiguous names.",
];

export function Methods({ scope }: { scope: Scope }) {
  const { disclosures, settings, brands } = scope;
  const { ties, missing, ...rules } = scope.policies;
  const policies = Object.entries(rules).map(([key, rule]): [string, string] => [humanise(key), rule]);
  return (
    <>
      <h2>Methods</h2>
      <h3>What was captured</h3>
      <Facts
        facts={[
          ["Sampling frame", disclosures.sampling_frame],
          ["Capture method", disclosures.capture_method],
          ["Account state", disclosures.account_state],
          ["Locale", disclosures.locale ?? listOf(scope.locales, 20)],
          ["Providers", listOf(scope.engines, 20)],
          ["Model labels", listOf(scope.models, 20)],
          ["Run window", runWindow(scope.run_window)],
          ["Filters", filterText(scope.filters) || "None: every answer that was read is included."],
          ["Completeness", completeness(scope)],
        ]}
      />
      <h3>How it was coded and counted</h3>
      <Facts
        facts={[
          ["Codebook version", `${scope.codebook_version}, in brandtrace ${scope.brandtrace_version}`],
          ["Tie convention", `${humanise(settings.ties)} ranks. ${ties ?? ""}`],
          ["Missing-data policy", missing ?? null],
          ["Brand list", brands.confirmed ? "Given or confirmed by the analyst." : "Discovered, and unconfirmed."],
          ...policies,
          ...statistics,
          ["Review", review(scope)],
        ]}
      />
      <h3>Limitations</h3>
      <ul>
        {limitations.map((limitation) => (
          <li>{limitation}</li>
        ))}
      </ul>
    </>
  );
}
