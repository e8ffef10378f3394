import type { Metrics, Rate } from "../../wasm/types/index.ts";
import { decimal, percent } from "../ui/format.ts";
import { type Behind, Figure, Null } from "./Figure.tsx";
import { groupName, kOfN, shorten } from "./format.ts";
import { behindMeasure, inGroup, type Measure, noRate } from "./measures.ts";
import { Heads, Row, Table } from "./Table.tsx";

export interface HeatRow {
  name: string;
  own?: boolean;
  tag?: string | null;
  behind: Behind;
  /** One for each group. */
  rates: Rate[];
}

interface Props {
  /** What the rows are. */
  subject: string;
  column: string;
  groups: string[];
  /** What to call a group, where that is not its value. */
  labels?: Map<string, string>;
  rows: HeatRow[];
  why: string;
  mean?: boolean | undefined;
}

const shades = 6;

/** Rates by the values of a column. The darkest shade is the highest rate in the map. */
export function HeatMap({ subject, column, groups, labels, rows, why, mean }: Props) {
  const highest = rows.reduce((most, { rates }) => Math.max(most, ...rates.map(({ rate }) => rate ?? 0)), 0);
  const show = mean ? decimal : percent;
  const head = (
    <Heads names={[subject, ...groups.map((group) => shorten(labels?.get(group) ?? groupName(group), 60))]} />
  );
  return (
    <Table label={`${subject} by ${column}`} head={head} kind={rows.some(({ tag }) => tag) ? "heat traits" : "heat"}>
      {rows.map(({ name, own, tag, behind, rates }) => (
        <Row name={name} own={own} tag={tag}>
          {groups.map((group, index) => {
            const rate = rates[index] ?? noRate;
            return (
              <td class={`shade-${Math.ceil(((rate.rate ?? 0) / (highest || 1)) * shades)}`}>
                {rate.rate === null ? (
                  <Null why={why} />
                ) : (
                  <Figure behind={inGroup(behind, column, group)}>
                    <b>{show(rate.rate)}</b> <small>{kOfN(rate)}</small>
                  </Figure>
                )}
              </td>
            );
          })}
        </Row>
      ))}
    </Table>
  );
}

interface BrandProps extends Pick<Props, "column" | "labels"> {
  metrics: Pick<Metrics, "overall" | "groups">;
  measure: Measure;
  own: string;
}

export function BrandHeatMap({ metrics: { overall, groups }, measure, own, ...heat }: BrandProps) {
  const rows = overall.brands.map(({ brand }, index) => ({
    name: brand,
    own: brand === own,
    behind: behindMeasure(brand, measure),
    rates: groups.map(({ brands }) => (brands[index] && measure.rate(brands[index])) ?? noRate),
  }));
  const names = groups.map(({ group }) => group);
  return <HeatMap subject="Brand" {...heat} groups={names} rows={rows} why={measure.why} mean={measure.mean} />;
}
