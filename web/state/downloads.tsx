import type { TableName } from "../../wasm/types/index.ts";
import { withEngine } from "../engine/client.ts";
import { Button } from "../ui/Button.tsx";
import { saveFile } from "../ui/saveFile.ts";
import { complain, notify } from "../ui/Toast.tsx";
import { app } from "./app.ts";

/** Saves a file once it is made. Its name is asked for last, when a title that was just typed has arrived. */
export async function download(name: () => string, content: Promise<BlobPart>): Promise<void> {
  const slow = setTimeout(() => notify(`Preparing ${name()}…`), 1000);
  await content.then((bytes) => saveFile(name(), bytes), complain);
  clearTimeout(slow);
}

/** Downloads a table under the shared query. */
export function downloadTable(name: TableName): Promise<void> {
  const { query } = app.get();
  return download(
    () => name,
    withEngine((engine) => engine.table(name, query)),
  );
}

export function TableButton({ name, small }: { name: TableName; small?: boolean }) {
  return (
    <Button icon="download" small={small} aria-label={`Download ${name}`} onClick={() => downloadTable(name)}>
      {name}
    </Button>
  );
}
