import { STATUSES } from "../evidence/words.ts";
import { openEvidence, useOverview } from "../state/app.ts";
import { files as opened } from "../state/files.ts";
import { Button } from "../ui/Button.tsx";
import { count, plural } from "../ui/format.ts";
import { Card } from "../ui/surfaces.tsx";
import { Table } from "../ui/Table.tsx";
import { FolderButton } from "./FileButton.tsx";
import { FileGroup, type Group, type OpenFile } from "./FileGroup.tsx";
import { KINDS } from "./kinds.ts";
import { PasteAnswer } from "./PasteAnswer.tsx";
import "./files.css";

function byShape(files: OpenFile[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const file of files) {
    const shape = JSON.stringify([file.coded, file.format, file.records, file.roles]);
    const group = groups.get(shape);
    if (group) group.push(file);
    else groups.set(shape, [file]);
  }
  return groups;
}

export function OtherFiles() {
  const aids = opened.useField("aids");
  if (aids.length === 0) return null;
  return (
    <Card
      title="Other files"
      about="Of two brand lists, or two files of signals, domain classes or cues, the later one holds."
    >
      <Table label="Other files that were read" head={["File", "Read as", "#Rows"]}>
        {aids.map(({ name, kind, rows }, index) => (
          <tr key={index}>
            <th scope="row" class="file-name">
              {name}
            </th>
            <td>{KINDS[kind]}</td>
            <td class="number">{count(rows)}</td>
          </tr>
        ))}
      </Table>
    </Card>
  );
}

export function FilesView() {
  const { files, ledger } = useOverview();
  return (
    <div class="stack">
      <Card
        title={`${plural(ledger.total, "answer")} from ${plural(files.length, "file")}`}
        about="Every answer that was read has exactly one status. Drop more files or folders anywhere on the page."
        actions={
          <>
            <FolderButton />
            <PasteAnswer />
          </>
        }
      >
        <dl class="columns status-tiles">
          {STATUSES.map(({ value, label, meaning }) => (
            <div key={value}>
              <dt>{label}</dt>
              <dd class="status-count">
                {ledger[value] === 0 ? (
                  0
                ) : (
                  <Button
                    kind="link"
                    onClick={() =>
                      openEvidence({
                        title: `Answers with the status “${label}”`,
                        focus: { status: value },
                        unfiltered: true,
                      })
                    }
                  >
                    {count(ledger[value])}
                    <span class="visually-hidden"> {label}</span>
                  </Button>
                )}
              </dd>
              <dd class="hint">{meaning}</dd>
            </div>
          ))}
        </dl>
      </Card>
      {[...byShape(files).values()].map((group) => (
        <FileGroup key={group[0].name} group={group} />
      ))}
      <OtherFiles />
    </div>
  );
}
