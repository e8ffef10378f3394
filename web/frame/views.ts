import type { ComponentType } from "preact";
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
  // The workbench
];
