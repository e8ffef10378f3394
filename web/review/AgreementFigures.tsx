import type { Agreement } from "../../wasm/types/index.ts";
import { FileButton } from "../files/FileButton.tsx";
import { files } from "../state/files.ts";
import { useCall } from "../state/useCall.ts";
import { count, decimal, percent } from "../ui/format.ts";
import { Card, Note, Scroll } from "../ui/surfaces.tsx";
import { Table } from "../ui/Table.tsx";
import { labelText } from "./decide.ts";
import "./review.css";

/** Observed agreement, kappa and the confusion matrix of two coders. */
export function AgreementFigures({ agreement, a, b }: { agreement: Agreement; a: string; b: string }) {
  const { items, observed_agreement, cohens_kappa, labels, confusion, disagreement_count, unpaired } = agreement;
  const figures = [
    [
      "Observed agreement",
      percent(observed_agreement),
      `${count(items - disagreement_count)} of ${count(items)} cases`,
    ],
    [
      "Cohen's kappa",
      decimal(cohens_kappa, 3),
      cohens_kappa === null ? "Undefined: both gave one label throughout" : "1 is perfect, 0 is chance",
    ],
    [
      "Disagreements",
      count(disagreement_count),
      unpaired > 0 ? `Left out: ${count(unpaired)} with one coder only` : "",
    ],
  ];
  return (
    <div class="columns">
      <dl class="columns status-tiles">
        {figures.map(([name, value, hint]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd class="status-count">{value}</dd>
            <dd class="hint">{hint}</dd>
          </div>
        ))}
      </dl>
      <Scroll label="Confusion matrix">
        <table class="table confusion">
          <caption class="hint">
            Rows: {a}. Columns: {b}.
          </caption>
          <thead>
            <tr>
              <td />
              {labels.map((label) => (
                <th key={label} scope="col" class="number">
                  {labelText(label)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {labels.map((label, row) => (
              <tr key={label}>
                <th scope="row">{labelText(label)}</th>
                {confusion[row]?.map((cases, column) => (
                  <td
                    key={column}
                    class={cases === 0 ? "number muted" : `number tone-${row === column ? "good" : "warn"}`}
                  >
                    {count(cases)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroll>
    </div>
  );
}

const LISTED = 200;

export function FileAgreement() {
  const rated = files.useField("aids").some(({ kind }) => kind === "ratings");
  const { data, error } = useCall("file_agreement", rated ? {} : null);
  return (
    <Card
      title="Agreement between files"
      about="Two coded files of the same answers, or one file with the columns item_id, reviewer_a and reviewer_b. They stay out of the audit."
      actions={<FileButton label="Choose files to compare" options={{ rater: true }} />}
    >
      {error && <Note>{error}</Note>}
      {data && <AgreementFigures agreement={data} a="the first coder" b="the second" />}
      {data && data.disagreement_count > 0 && (
        <Table label="Items that the files code differently" head={["Item", "First coder", "Second coder"]}>
          {data.disagreements.slice(0, LISTED).map(({ item_id, a, b }) => (
            <tr key={item_id}>
              <th scope="row">{item_id}</th>
              <td>{labelText(a)}</td>
              <td>{labelText(b)}</td>
            </tr>
          ))}
        </Table>
      )}
      {data && data.disagreement_count > LISTED && <p class="hint">These are the first {LISTED}.</p>}
    </Card>
  );
}
