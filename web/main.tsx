import "./styles/base.css";
import "./ui/controls.css";
import "./ui/surfaces.css";
import { render } from "preact";
import { payloadOf } from "./engine/payloads.ts";
import { App, NetworkOnly } from "./frame/App.tsx";
import { openEmbedded } from "./state/bundled.ts";

const project = payloadOf("project");
const embedded = Boolean(project?.firstChild);
const page = project?.dataset.view === "network" ? <NetworkOnly /> : <App embedded={embedded} />;
render(page, document.getElementById("app") as HTMLElement);
if (embedded) void openEmbedded();
