import { useState } from "preact/hooks";
import type { Focus, Outcome } from "../../wasm/types/index.ts";
import { useOverview } from "../state/app.ts";
import { type Option, Select } from "../ui/fields.tsx";
import { AnswerBrowser } from "./AnswerBrowser.tsx";
import { STATUSES } from "./words.ts";

const ANY = { value: "", label: "Any" } as const;

const OUTCOMES: Option<Outcome>[] = [
  { value: "mention", label: "Mentioned" },
  { value: "recommendation", label: "Recommended" },
  { value: "uncertain", label: "Uncertain" },
  { value: "top_pick", label: "Top pick" },
  { value: "at_1", label: "Ranked first" },
  { value: "absent", label: "Absent, others recommended" },
];

export function AnswersView() {
  const { brands } = useOverview();
  const [focus, setFocus] = useState<Focus>({});
  const brand = focus.brand && brands.includes(focus.brand) ? focus.brand : undefined;
  return (
    <section class="card">
      <h2 class="visually-hidden">Answers</h2>
      <AnswerBrowser focus={{ status: focus.status, brand, outcome: brand ? focus.outcome : undefined }}>
        <Select
          label="Status"
          options={[ANY, ...STATUSES, { value: "tied", label: "Ordered, with a tie" }]}
          value={focus.status ?? ""}
          onChange={(status) => setFocus({ ...focus, status: status || undefined })}
        />
        <Select
          label="Brand"
          options={[ANY, ...brands]}
          value={brand ?? ""}
          onChange={(name) => setFocus({ ...focus, brand: name })}
        />
        {brand && (
          <Select
            label="Where it is"
            options={OUTCOMES}
            value={focus.outcome ?? "mention"}
            onChange={(outcome) => setFocus({ ...focus, outcome })}
          />
        )}
      </AnswerBrowser>
    </section>
  );
}
