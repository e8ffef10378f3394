import type { SourceRow } from "../../wasm/types/index.ts";
import { type Behind, RateFigure, scaleNote, scaleOf } from "./Figure.tsx";
import { Notes, Row, SortHead, Table } from "./Table.tsx";

export const sourceKinds = {
  cited: { name: "Cited", hint: "of answers with visible citations", why: "No answer here shows its citations" },
  searched: { name: "In search results", hint: "of all results", why: "No search results were captured" },
  first_result: { name: "First result", hint: "of searches", why: "No search results were captured" },
} as const;

export type SourceKind = keyof typeof sourceKinds;
export type SourceSubject = "Domain" | "Class";

/** With `brand`, among the answers that mention it. */
export function behindSource(subject: SourceSubject, name: string, kind: SourceKind, brand?: string): Behind {
  const source = subject === "Domain" ? { kind, domain: name } : { kind, class: name };
  const title = `${name} · ${sourceKinds[kind].name}`;
  return brand ? { title: `${title} · ${brand}`, focus: { source, brand } } : { title, focus: { source } };
}

/** The kinds that some row has a rate for. */
export const observedKinds = (rows: SourceRow[]): SourceKind[] =>
  (Object.keys(sourceKinds) as SourceKind[]).filter((kind) => rows.some((row) => row[kind].rate !== null));

export function SourceTable({ subject, rows, brand }: { subject: SourceSubject; rows: SourceRow[]; brand?: string }) {
  const kinds = observedKinds(rows);
  const scale = scaleOf(rows.flatMap((row) => kinds.map((kind) => row[kind])));
  const head = [<SortHead name={subject} />, kinds.map((kind) => <SortHead {...sourceKinds[kind]} />)];
  return (
    <>
      <Table label={`Sources by ${subject.toLowerCase()}`} head={head} kind="rates">
        {rows.map((row) => (
          <Row key={row.name} name={row.name} tag={subject === "Domain" ? row.class : null}>
            {kinds.map((kind) => (
              <td>
                <RateFigure
                  rate={row[kind]}
                  behind={behindSource(subject, row.name, kind, brand)}
                  why={sourceKinds[kind].why}
                  scale={scale}
                />
              </td>
            ))}
          </Row>
        ))}
      </Table>
      <Notes notes={[scaleNote(scale)]} />
    </>
  );
}
