import { useState } from "preact/hooks";
import { openAnswer } from "../review/DecisionList.tsx";
import { Button } from "../ui/Button.tsx";
import { count } from "../ui/format.ts";
import { Pager, pageOf } from "../ui/Pager.tsx";
import { Card } from "../ui/surfaces.tsx";
import { Table } from "../ui/Table.tsx";
import type { Editor } from "./BrandRows.tsx";
import { named, plain, rejecting, replacing } from "./draft.ts";

const PAGE = 5;

export function Suggestions({ view, list, edit }: Editor) {
  const [offset, setOffset] = useState(0);
  const settled = new Set([...list.dismissed, ...list.brands.flatMap(({ name, aliases }) => [name, ...aliases])]);
  const open = view.suggestions.filter(({ name }) => !settled.has(name));
  const { items, ...page } = pageOf(open, offset, PAGE);
  if (open.length === 0) return null;
  return (
    <Card
      title="Missing from your list?"
      about="The answers often put these forward. They are in no figure until you accept them."
      actions={
        open.length > 1 && (
          <Button onClick={() => edit(replacing(list, [], open.map(plain)))}>Accept all {count(open.length)}</Button>
        )
      }
    >
      <Table label="Suggested brands" head={["Name", "#Answers", "As it appears", "_Actions"]}>
        {items.map((proposal) => (
          <tr key={proposal.name}>
            <th scope="row" class="brand-name">
              {proposal.name}
            </th>
            <td class="number">{count(proposal.answers)}</td>
            <td class="brand-sample">
              <div class="snippet" dir="auto">
                {proposal.sample}
              </div>
            </td>
            <td class="row-actions">
              <Button
                small
                kind="quiet"
                aria-label={`Read an answer with ${proposal.name}`}
                onClick={() => openAnswer(proposal.sample_answer_id, proposal.name)}
              >
                Read
              </Button>
              <Button
                small
                kind="quiet"
                aria-label={`Accept ${proposal.name}`}
                onClick={() => edit(replacing(list, [], [plain(proposal)]))}
              >
                Accept
              </Button>
              <Button
                small
                kind="quiet"
                aria-label={`Reject ${proposal.name}`}
                onClick={() => edit(rejecting(list, [proposal.name]))}
              >
                Reject
              </Button>
            </td>
          </tr>
        ))}
      </Table>
      <Pager of="suggestions" {...page} onChange={setOffset} />
    </Card>
  );
}

export function Rejected({ view, list, edit }: Editor) {
  if (list.dismissed.length === 0) return null;
  const known = (name: string) =>
    [...view.brands, ...view.suggestions].find((brand) => brand.name === name) ?? named(name);
  return (
    <Card title="Rejected" about="These are not counted, and not suggested again. Click one to put it back.">
      <div class="row">
        {list.dismissed.map((name) => (
          <Button
            key={name}
            small
            icon="undo"
            aria-label={`Put ${name} back`}
            onClick={() => edit(replacing(list, [], [plain(known(name))]))}
          >
            {name}
          </Button>
        ))}
      </div>
    </Card>
  );
}
