import { app, openTab } from "../state/app.ts";
import { Tabs } from "../ui/Tabs.tsx";
import { Toast } from "../ui/Toast.tsx";
import { FileInput } from "./FileInput.tsx";
import { VIEWS } from "./views.ts";

export function App() {
  const overview = app.useField("overview");
  const tab = app.useField("tab");
  const view = VIEWS.find(({ value }) => value === tab);
  return (
    <main class="stack">
      <FileInput />
      <Tabs label="Views" panel="view" tabs={VIEWS} value={tab} onChange={openTab} />
      <div id="view">{overview && view && <view.View />}</div>
      <Toast />
    </main>
  );
}
