// Literal colours, because an exported picture has no style sheet. These read on light and on dark.
const series = [
  "#3b7ddd",
  "#e8833a",
  "#1fa187",
  "#9566d8",
  "#d9574f",
  "#7f9f2f",
  "#29a8cc",
  "#c79a1b",
  "#5d8f99",
  "#a9745a",
] as const;

export const seriesColour = (index: number): string => series[index % series.length] ?? series[0];

export const colours = {
  paper: "#ffffff",
  ink: "#1a1f26",
  muted: "#59616c",
  neutral: "#8a93a5",
  own: "#a8216b",
  gained: "#159570",
  lost: "#e0603a",
} as const;
