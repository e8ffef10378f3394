import { STATUSES } from "../evidence/words.ts";
import { useOverview } from "../state/app.ts";
import { count, plural } from "../ui/format.ts";
import { Card } from "../ui/surfaces.tsx";
import { FileGroup, type Group, type OpenFile } from "./FileGroup.tsx";
import { PasteAnswer } from "./PasteAnswer.tsx";
import "./files.css";

function byShape(files: OpenFile[]): Map<string, Group> {
  const groups = new Map<string, Group>();
  for (const file of files) {
    const shape = JSON.stringify([file.kind, file.format, file.records, file.roles]);
    const group = groups.get(shape);
    if (group) group.push(file);
    else groups.set(shape, [file]);
  }
  return groups;
}

export function FileGroups() {
  return (
    <>
      {[...byShape(useOverview().files).values()].map((group) => (
        <FileGroup key={group[0].name} group={group} />
      ))}
    </>
  );
}

export function FilesView() {
  const { files, ledger } = useOverview();
  return (
    <div class="stack">
      <Card
        title={`${plural(ledger.total, "answer")} from ${plural(files.filter(({ kind }) => kind === "captures").length, "file")}`}
        about="Every answer that was read has exactly one status. Drop more files or folders anywhere on the page."
        actions={<PasteAnswer />}
      >
        <dl class="columns status-tiles">
          {STATUSES.map(({ value, label, meaning }) => (
            <div key={value}>
              <dt>{label}</dt>
              <dd class="status-count">{count(ledger[value])}</dd>
              <dd class="hint">{meaning}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <FileGroups />
    </div>
  );
}
