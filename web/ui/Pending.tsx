import { Note } from "./surfaces.tsx";

/** Stands in for a result that has not come yet, or that was refused. */
export function Pending({ error }: { error?: string }) {
  return error ? <Note tone="bad">{error}</Note> : <p class="empty">Working…</p>;
}
