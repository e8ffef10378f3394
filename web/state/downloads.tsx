import type { TableName } from "../../wasm/types/index.ts";
import { withEngine } from "../engine/client.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { complain } from "../ui/Toast.tsx";
import { app } from "./app.ts";

/** Downloads a table under the shared query. */
export function downloadTable(name: TableName): Promise<void> {
  const { query } = app.get();
  return withEngine((engine) => engine.table(name, query)).then((blob) => saveFile(name, blob), complain);
}

export function TableButton({ name, small }: { name: TableName; small?: boolean }) {
  return (
    <Button icon="download" small={small} aria-label={`Download ${name}`} onClick={() => downloadTable(name)}>
      {name}
    </Button>
  );
}
