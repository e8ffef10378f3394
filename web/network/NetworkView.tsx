import { useRef } from "preact/hooks";
import { Findings } from "../findings/Findings.tsx";
import { Button } from "../ui/Button.tsx";
import { Segmented } from "../ui/fields.tsx";
import { Card, Empty, Note } from "../ui/surfaces.tsx";
import { adjust, Toolbar, useControls, useGroups } from "./controls.tsx";
import { Downloads, MainDownloads } from "./Downloads.tsx";
import { EdgeTable, NodeTable } from "./EdgeTable.tsx";
import { Graph } from "./Graph.tsx";
import { Inspector, matchingBrands } from "./Inspector.tsx";
import type { Picture } from "./legend.tsx";
import { Matrix } from "./Matrix.tsx";
import { useExplored } from "./useExplored.ts";
import { caution, networkTitle, verbs } from "./words.ts";
import "./network.css";

export function NetworkView() {
  const { view, search } = useControls();
  const choice = useGroups();
  const { explored, loading, error } = useExplored(choice.groups);
  const exported = useRef<(() => Picture) | null>(null);
  const basis = explored?.basis ?? "mention";
  const drawable = explored && explored.network.nodes.length > 0;

  const selectFound = () => {
    const [found] = search.trim() ? matchingBrands(explored?.network.nodes ?? [], search) : [];
    if (found) adjust({ selection: { brand: found.brand } });
  };
  const views = (
    <Segmented label="View" value={view} options={["Graph", "Matrix", "Table"]} onChange={(view) => adjust({ view })} />
  );
  const leave = (
    <Button small onClick={() => adjust({ around: null })}>
      Show all brands
    </Button>
  );
  return (
    <Findings kind="network">
      <Card title={networkTitle(basis)} about={caution} actions={[<MainDownloads />, views]} busy={loading}>
        <Toolbar {...choice} onSearch={selectFound} />
        {error && <Note tone="bad">{error}</Note>}
        {explored?.around && <Note actions={leave}>The neighbourhood of {explored.around}.</Note>}
        {explored && !drawable && (
          <Empty title={`No brand is ${verbs[basis]} in these answers`}>
            {basis === "mention"
              ? "Widen the filters, or check the list in the Brands tab."
              : "Co-mention may have more to show."}
          </Empty>
        )}
        {drawable && (
          <div class="network-body">
            {view === "Graph" && <Graph explored={explored} exported={exported} />}
            {view === "Matrix" && <Matrix explored={explored} />}
            {view === "Table" && (
              <div class="stack">
                <EdgeTable explored={explored} />
                <NodeTable explored={explored} />
              </div>
            )}
            <Inspector explored={explored} />
          </div>
        )}
        <Downloads picture={drawable && view === "Graph" ? () => exported.current?.() : undefined} />
      </Card>
    </Findings>
  );
}
