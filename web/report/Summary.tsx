import { kOfN, listOf } from "../charts/format.ts";
import { LedgerChart } from "../charts/LedgerChart.tsx";
import { comparedMetrics, metricName } from "../charts/ShiftChart.tsx";
import { leaderSentences, ownSentence, shiftSentence, stabilitySentence } from "../charts/sentences.ts";
import { at } from "../network/part.ts";
import { verbs } from "../network/words.ts";
import { plural } from "../ui/format.ts";
import type { Findings } from "./gather.ts";
import { shownComparisons } from "./sections.tsx";

function pairSentences({ network: { nodes, edges, answers }, basis }: Findings["picture"]): string[] {
  const [heaviest, next] = edges.count;
  if (heaviest === undefined) return [];
  const pair = [edges.a, edges.b].map((ends) => at(nodes, at(ends, 0)).brand);
  const claim = next === heaviest ? "are one of the pairs" : "are the pair";
  return [`${listOf(pair)} ${claim} ${verbs[basis]} together most, in ${kOfN({ k: heaviest, n: answers })} answers.`];
}

function findingsOf({ metrics, ownMetrics, gaps, comparisons, picture, sources }: Findings): string[] {
  const shifts = shownComparisons(comparisons).flatMap((comparison) => {
    const metrics = comparedMetrics(comparison);
    const moved = metrics.filter((metric) => comparison.shifts.some((s) => s.metric === metric && s.significant));
    if (moved.length === 0) return [shiftSentence(comparison.shifts, comparison)];
    const of = (metric: string) => comparison.shifts.filter((shift) => shift.metric === metric);
    return moved.map((metric) => shiftSentence(of(metric), comparison, metricName(metric)));
  });
  const [top, second] = [...sources.domains].sort((a, b) => b.cited.k - a.cited.k);
  return [
    ...(ownMetrics ? [ownSentence(ownMetrics)] : []),
    ...(gaps.length > 0
      ? [`In ${plural(gaps.length, "prompt")}, some answers recommend others and leave it out.`]
      : []),
    ...leaderSentences(metrics),
    ...pairSentences(picture),
    ...shifts,
    ...(metrics.overall.stability.mean_jaccard === null ? [] : [stabilitySentence(metrics.overall)]),
    ...(top && top.cited.k > (second?.cited.k ?? 0)
      ? [`The most cited source is ${top.name}, in ${kOfN(top.cited)} answers whose citations can be seen.`]
      : []),
  ];
}

export function Summary(findings: Findings) {
  const { scope } = findings;
  return (
    <>
      {!scope.brands.confirmed && (
        <p class="warning">
          <b>The brands are unconfirmed.</b> They were proposed from the answers, and nobody has checked the list: it
          may miss brands, or hold names that are none.
        </p>
      )}
      {scope.notices
        .filter((notice) => !/unconfirmed/i.test(notice))
        .map((notice) => (
          <p class="warning">{notice}</p>
        ))}
      <h2>Findings</h2>
      <ul class="sentences">
        {findingsOf(findings).map((sentence) => (
          <li>{sentence}</li>
        ))}
      </ul>
      <p class="chart-note">These describe the captured answers, not what the assistants will say next.</p>
      <h2>The answers</h2>
      <p class="lead">
        Rates are over all answers that are not missing, those without a brand included. Rank metrics are over the
        ordered answers only.
      </p>
      <LedgerChart ledger={scope.counts} />
    </>
  );
}
