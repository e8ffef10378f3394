import type { Preview } from "../../wasm/types/index.ts";
import { humanise } from "../ui/format.ts";
import { Badge, Scroll } from "../ui/surfaces.tsx";
import "./files.css";

const weight = (roles: string[]): number => Number(roles.length > 0) + Number(roles.includes("answer"));

interface Props {
  name: string;
  preview: Preview;
  roles: Record<string, string>;
}

/** A file's first rows, with the role that each column took. The answer comes first, then the other roles. */
export function PreviewTable({ name, preview, roles }: Props) {
  const columns = preview.columns
    .map((column, index) => ({ column, index, taken: Object.keys(roles).filter((role) => roles[role] === column) }))
    .sort((a, b) => weight(b.taken) - weight(a.taken))
    .slice(0, 100);
  return (
    <Scroll label={`First rows of ${name}`}>
      <table class="table preview">
        <thead>
          <tr>
            {columns.map(({ column, index, taken }) => (
              <th key={index} scope="col">
                {taken.length > 0 && <Badge tone="accent">{taken.map(humanise).join(", ")}</Badge>}
                <div class="truncate">{column || "(no name)"}</div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {preview.rows.slice(0, 3).map((row, number) => (
            <tr key={number}>
              {columns.map(({ index }) => (
                <td key={index}>
                  <div class="truncate">{row[index]}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroll>
  );
}
