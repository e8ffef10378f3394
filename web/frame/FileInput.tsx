import { openFiles } from "../state/files.ts";
import { Icon } from "../ui/Icon.tsx";

export function FileInput() {
  return (
    <label class="button">
      <Icon name="plus" />
      Add files
      <input
        class="visually-hidden"
        type="file"
        multiple
        onChange={({ currentTarget: input }) => {
          void openFiles([...(input.files ?? [])].map((blob) => ({ name: blob.name, blob })));
          input.value = "";
        }}
      />
    </label>
  );
}
