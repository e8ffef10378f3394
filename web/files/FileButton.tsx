import type { ImportOptions } from "../../wasm/types/index.ts";
import { openFiles, sourcesOf } from "../state/files.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";

interface Props {
  label: string;
  id?: string;
  icon?: IconName;
  accept?: string;
  options?: ImportOptions;
}

/** A real file input that looks like a button. */
export function FileButton({ label, id, icon = "upload", accept, options }: Props) {
  return (
    <label class="button">
      <Icon name={icon} />
      {label}
      <input
        id={id}
        class="visually-hidden"
        type="file"
        accept={accept}
        multiple
        onChange={({ currentTarget: input }) => {
          void openFiles(sourcesOf(input.files ?? []).map((source) => ({ ...source, options })));
          input.value = "";
        }}
      />
    </label>
  );
}
