import type { Gap } from "../../wasm/types/index.ts";
import { count } from "../ui/format.ts";
import { Figure, RateFigure } from "./Figure.tsx";
import { promptName, shorten } from "./format.ts";
import { behindMeasure, inPrompt, measures } from "./measures.ts";
import { Heads, Row, Table } from "./Table.tsx";

const rivals = 4;

/** The prompts whose answers recommend others and leave the user's brand out. */
export function GapTable({ gaps, own }: { gaps: Gap[]; own: string }) {
  const head = <Heads names={["Prompt", "Absent, others recommended", "Recommended in this prompt"]} />;
  return (
    <Table label={`Prompts without ${own}`} head={head} kind="prompts">
      {gaps.map((gap) => (
        <Row key={gap.prompt_id} name={shorten(promptName(gap), 200)}>
          <td class="gap">
            <RateFigure
              rate={gap.absent}
              why="No answer"
              behind={inPrompt({ title: `${own} · Absent`, focus: { brand: own, outcome: "absent" } }, gap)}
            />
          </td>
          <td class="rivals">
            {gap.recommended.slice(0, rivals).map(({ brand, answers }) => (
              <Figure behind={inPrompt(behindMeasure(brand, measures.recommendation), gap)}>
                {brand} <small>{count(answers)}</small>
              </Figure>
            ))}
            {gap.recommended.length > rivals && <small>and {gap.recommended.length - rivals} more</small>}
          </td>
        </Row>
      ))}
    </Table>
  );
}
