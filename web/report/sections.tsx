// The report's charts. A section with nothing to show is left out.
import type { ComparedMetric, Comparison } from "../../wasm/types/index.ts";
import { BrandTable } from "../charts/BrandTable.tsx";
import { groupName } from "../charts/format.ts";
import { GapTable } from "../charts/GapTable.tsx";
import { BrandHeatMap } from "../charts/HeatMap.tsx";
import { brandedMeasures, measures, presenceMeasures, rankMeasures } from "../charts/measures.ts";
import { comparedMetrics, largestShifts, metricName, ShiftChart } from "../charts/ShiftChart.tsx";
import { SourceTable } from "../charts/SourceTable.tsx";
import { noCause, unpartneredSentences } from "../charts/sentences.ts";
import { Notes } from "../charts/Table.tsx";
import { TraitTable } from "../charts/TraitTable.tsx";
import { TrendChart } from "../charts/TrendChart.tsx";
import { Drawing } from "../network/Drawing.tsx";
import { Legend } from "../network/legend.tsx";
import { caution, coverage, networkTitle } from "../network/words.ts";
import { plural } from "../ui/format.ts";
import type { Findings } from "./gather.ts";

const columnsOnPaper = 8;
const rowsOnPaper = 12;

export const shownComparisons = (comparisons: Comparison[]): Comparison[] => comparisons.slice(0, 4);

export const Rest = ({ count, noun, file }: { count: number; noun: string; file: string }) =>
  count > 0 && <Notes notes={[`Not shown: ${plural(count, `more ${noun}`)}. All are in ${file}.`]} />;

function Groups({ metrics: { overall, groups }, by, own, scope }: Findings) {
  if (!by) return scope.by && <Notes notes={[`${scope.by} has too many values to print: see metrics.csv.`]} />;
  if (groups.length < 2) return null;
  const tables = Math.ceil(groups.length / columnsOnPaper);
  const width = Math.ceil(groups.length / tables);
  return (
    <>
      <h3>Mentioned, by {by}</h3>
      {Array.from({ length: tables }, (_, index) => groups.slice(index * width, (index + 1) * width)).map((some) => (
        <BrandHeatMap metrics={{ overall, groups: some }} column={by} measure={measures.mention} own={own} />
      ))}
    </>
  );
}

export function Brands(findings: Findings) {
  const { metrics, own, gaps } = findings;
  const { brands, notes } = metrics.overall;
  if (brands.length === 0) return null;
  const ranked = brands.filter(({ mrr, brand }) => mrr.k > 0 || (brand === own && mrr.rate !== null));
  const named = brands.filter(({ split }) => split);
  return (
    <>
      <h2>Brands</h2>
      <BrandTable label="Brands" brands={brands} own={own} columns={presenceMeasures} notes={notes} />
      <Rest count={metrics.total_brands - brands.length} noun="brand" file="metrics.csv" />
      {ranked.length > 0 && <h3>Rank, where an answer has one</h3>}
      {ranked.length > 0 && (
        <BrandTable label="Ranks" brands={ranked} own={own} columns={rankMeasures(metrics.top_k)} />
      )}
      {named.length > 0 && <h3>Branded and unbranded prompts</h3>}
      {named.length > 0 && <BrandTable label="Branded prompts" brands={named} own={own} columns={brandedMeasures} />}
      <Groups {...findings} />
      {gaps.length > 0 && <h3>Where {own} is left out</h3>}
      {gaps.length > 0 && <GapTable gaps={gaps.slice(0, rowsOnPaper)} own={own} />}
      <Rest count={gaps.length - rowsOnPaper} noun="prompt" file="the page's Metrics tab" />
    </>
  );
}

function Shifts({ comparison, column, own }: { comparison: Comparison; column: string; own: string }) {
  const { group_a, group_b, paired_prompts, shifts, warnings } = comparison;
  const moved = (metric: ComparedMetric) => shifts.some((shift) => shift.metric === metric && shift.significant);
  const metrics = comparedMetrics(comparison).filter((metric, index) => index === 0 || moved(metric));
  return (
    <>
      <h2>
        {column}: {groupName(group_b)} against {groupName(group_a)}
      </h2>
      <p class="lead">
        Compared on the {plural(paired_prompts, "prompt")} that both have. {noCause}
      </p>
      {warnings.map((warning) => (
        <p class="warning">{warning}</p>
      ))}
      <Notes notes={unpartneredSentences(comparison, 5)} />
      {metrics.map((metric) => (
        <>
          <h3>{metricName(metric)}: the largest shifts</h3>
          <ShiftChart
            shifts={largestShifts(shifts, metric, own, metric === metrics[0] ? 12 : 6)}
            {...{ comparison, column, metric, own }}
          />
        </>
      ))}
    </>
  );
}

export function Comparisons({ comparisons, scope, own }: Findings) {
  const shown = shownComparisons(comparisons);
  return (
    <>
      {shown.map((comparison) => (
        <Shifts comparison={comparison} column={scope.compare ?? ""} own={own} />
      ))}
      <Rest count={comparisons.length - shown.length} noun="comparison" file="comparison.csv" />
    </>
  );
}

export function TrendFigure({ trend, own }: Findings) {
  if (trend.column === null || trend.series.length === 0) return null;
  return (
    <>
      <h2>Trend</h2>
      <p class="lead">
        The share of answers that mention each brand. The prompts and engines may differ between dates.
      </p>
      <TrendChart trend={trend} measure="mention" own={own} />
    </>
  );
}

export function NetworkFigure({ picture }: Findings) {
  const { network, scene, basis } = picture;
  if (scene.dots.length === 0) return null;
  const shown = coverage(network, scene);
  return (
    <figure>
      <h2>{networkTitle(basis)}</h2>
      <svg class="network-marks" viewBox={`0 0 ${scene.width} ${scene.height}`} role="img" aria-label={shown}>
        <Drawing scene={scene} />
      </svg>
      <Legend picture={picture} />
      <Notes notes={[`${shown} ${caution}`]} />
    </figure>
  );
}

export function Traits({ traits: { traits, groups }, traitsBy = "" }: Findings) {
  const split = { column: traitsBy, groups: groups.length <= columnsOnPaper ? groups : [] };
  return (["Signal", "Feature"] as const).map((subject) => {
    const rows = traits.filter(({ kind, overall }) => kind === subject.toLowerCase() && overall.rate !== null);
    if (rows.length === 0) return null;
    return (
      <>
        <h2>{subject === "Signal" ? "Signals" : "How the answers are written"}</h2>
        <TraitTable subject={subject} traits={rows} {...split} />
      </>
    );
  });
}

export function Sources({ sources: { domains, classes, total_domains } }: Findings) {
  if (domains.length === 0) return null;
  return (
    <>
      <h2>Sources</h2>
      <p class="lead">That a source is cited does not show that it supports a brand.</p>
      <SourceTable subject="Domain" rows={domains} />
      <Rest count={total_domains - domains.length} noun="domain" file="sources.csv" />
      {classes.length > 0 && <h3>By class of domain</h3>}
      {classes.length > 0 && <SourceTable subject="Class" rows={classes} />}
    </>
  );
}
