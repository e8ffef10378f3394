import type { ComponentType } from "preact";
import { CompareView } from "../findings/CompareView.tsx";
import { MetricsView } from "../findings/MetricsView.tsx";
import { SourcesView } from "../findings/SourcesView.tsx";
import { NetworkView } from "../network/NetworkView.tsx";
import type { TabName } from "../state/app.ts";

export interface View {
  value: TabName;
  label: string;
  View: ComponentType;
  /** The shared filter has no bearing on it. */
  unfiltered?: boolean;
}

/** The tabs, in order. */
export const VIEWS: View[] = [
  // Findings
  { value: "network", label: "Network", View: NetworkView },
  { value: "metrics", label: "Metrics", View: MetricsView },
  { value: "compare", label: "Compare", View: CompareView },
  { value: "sources", label: "Sources and signals", View: SourcesView },
  // The workbench
];
