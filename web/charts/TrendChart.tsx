import type { Rate, Trend } from "../../wasm/types/index.ts";
import { percent } from "../ui/format.ts";
import { along, scaleOf } from "./Figure.tsx";
import { kOfN } from "./format.ts";
import { seriesColour } from "./palette.ts";

export type TrendMeasure = "mention" | "recommendation" | "top_pick";

interface Props {
  trend: Trend;
  measure: TrendMeasure;
  own: string;
  /** A short cut for the pointer. The page has the same figures in a table, for the keyboard. */
  onPoint?(brand: string, value: string): void;
}

const top = 20;
const height = 220;
const ticks = 4;

/** Where each point lies from 0 to 1: in proportion to time, or evenly if the values are not ISO dates. */
export function timeline(values: string[]): number[] {
  const times = values.map((value) => (/^\d{4}(-\d\d){1,2}$/.test(value) ? Date.parse(value) : Number.NaN));
  const steps = times.some(Number.isNaN) ? values.map((_, index) => index) : times;
  const [first, last] = [Math.min(...steps), Math.max(...steps)];
  return steps.map((step) => (step - first) / (last - first || 1));
}

/** The first and last points, and those between that leave room for their dates. */
function dated(places: number[]): number[] {
  let previous = Number.NEGATIVE_INFINITY;
  return places.flatMap((place, index) => {
    if (place < 1 && (place - previous < 0.14 || place > 0.86)) return [];
    previous = place;
    return [index];
  });
}

export function TrendChart({ trend: { points, series }, measure, own, onPoint }: Props) {
  const scale = scaleOf(series.flatMap((line) => line[measure].map((rate) => ({ ...rate, high: null }))));
  const places = timeline(points.map(({ value }) => value));
  const x = (index: number) => along(0.12 + 0.78 * (places[index] ?? 0));
  const y = (rate: number) => (top + height * (1 - rate / scale)).toFixed(1);
  const paint = (brand: string, index: number) =>
    brand === own
      ? { class: "own-line" }
      : { fill: seriesColour(index), stroke: seriesColour(index), "stroke-width": 2 };
  const line = (brand: string, rates: Rate[]) =>
    rates.map((point, index) => {
      if (point.rate === null) return null;
      const next = rates[index + 1]?.rate ?? null;
      const value = points[index]?.value ?? "";
      return (
        <>
          {next !== null && <line x1={x(index)} y1={y(point.rate)} x2={x(index + 1)} y2={y(next)} />}
          {/* biome-ignore lint/a11y/noStaticElementInteractions: see `onPoint` */}
          <circle
            cx={x(index)}
            cy={y(point.rate)}
            r={rates.length > 40 ? 1.5 : 3}
            onClick={() => onPoint?.(brand, value)}
          >
            <title>{`${brand}, ${value}: ${percent(point.rate)} (${kOfN(point)})`}</title>
          </circle>
        </>
      );
    });
  return (
    <div class="trend">
      <svg width="100%" height={top + height + 28} role="img" aria-label={`Rates of ${series.length} brands by date`}>
        {Array.from({ length: ticks + 1 }, (_, tick) => (tick / ticks) * scale).map((rate) => (
          <>
            <line class="grid" x1="0" x2="100%" y1={y(rate)} y2={y(rate)} />
            <text y={y(rate)} dy="-4">{`${Number((rate * 100).toFixed(2))}%`}</text>
          </>
        ))}
        {dated(places).map((index) => (
          <text
            class={index > 0 && index < points.length - 1 ? "inner-date" : undefined}
            x={x(index)}
            y={top + height + 20}
            text-anchor="middle"
          >
            {points[index]?.value}
          </text>
        ))}
        {series.map(({ brand, [measure]: rates }, index) => (
          <g {...paint(brand, index)}>{line(brand, rates)}</g>
        ))}
      </svg>
      <ul class="chart-legend">
        {series.map(({ brand }, index) => (
          <li>
            <svg width="18" height="8" aria-hidden="true">
              <line x2="18" y1="4" y2="4" {...paint(brand, index)} />
            </svg>
            {brand === own ? <b>{brand} (your brand)</b> : brand}
          </li>
        ))}
      </ul>
    </div>
  );
}
