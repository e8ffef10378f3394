import type { Trait } from "../../wasm/types/index.ts";
import { type Behind, RateFigure } from "./Figure.tsx";
import { HeatMap } from "./HeatMap.tsx";
import { Heads, Notes, Row, Table } from "./Table.tsx";

const makers: Record<Trait["made_by"], string> = { text: "counted", rules: "rule-made", judge: "judge-made" };

const why = "No answer here has the text or the label that would tell";

const behind = ({ key, label }: Trait): Behind => ({ title: label, focus: { trait: key } });

interface Props {
  subject: "Signal" | "Feature";
  traits: Trait[];
  /** With groups, the column that they are values of. */
  column: string;
  groups: string[];
  labels?: Map<string, string>;
}

function Rates({ subject, traits, ...split }: Props) {
  if (split.groups.length > 1) {
    const rows = traits.map((trait) => ({
      name: trait.label,
      tag: makers[trait.made_by],
      behind: behind(trait),
      rates: trait.groups,
    }));
    return <HeatMap subject={subject} {...split} rows={rows} why={why} />;
  }
  return (
    <Table label={`${subject}s`} head={<Heads names={[subject, "Answers"]} />} kind="rates traits">
      {traits.map((trait) => (
        <Row key={trait.key} name={trait.label} tag={makers[trait.made_by]}>
          <td>
            <RateFigure rate={trait.overall} behind={behind(trait)} why={why} />
          </td>
        </Row>
      ))}
    </Table>
  );
}

/** Signals or features, by group if there are groups. Features that no answer has are only named. */
export function TraitTable({ traits, ...props }: Props) {
  const absent = traits.filter(({ kind, overall }) => kind === "feature" && overall.rate === 0);
  const names = absent.map(({ label }) => label.toLowerCase()).join("; ");
  return (
    <>
      <Rates traits={traits.filter((trait) => !absent.includes(trait))} {...props} />
      <Notes notes={names ? [`In no answer: ${names}.`] : []} />
    </>
  );
}
