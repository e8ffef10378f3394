import { useEffect, useState } from "preact/hooks";
import { useOverview } from "../state/app.ts";
import { Segmented, TextField } from "../ui/fields.tsx";
import { Note } from "../ui/surfaces.tsx";
import { Agreement } from "./Agreement.tsx";
import { FileAgreement } from "./AgreementFigures.tsx";
import { BlindSample } from "./BlindSample.tsx";
import { review } from "./decide.ts";
import { Log } from "./Log.tsx";
import { Queue } from "./Queue.tsx";
import "./review.css";

const PARTS = ["Queue", "Blind sample", "Agreement", "Log"] as const;

function ReviewerField() {
  const reviewer = review.useField("reviewer");
  const [typed, setTyped] = useState(reviewer);
  useEffect(() => setTyped(reviewer), [reviewer]);
  return (
    <div class="inline-field">
      <TextField
        label="Reviewing as"
        placeholder="Your name or initials"
        value={typed}
        onChange={setTyped}
        onCommit={(id) => review.set({ reviewer: id.trim() })}
      />
    </div>
  );
}

export function ReviewView() {
  const { has_text } = useOverview();
  const [part, setPart] = useState<(typeof PARTS)[number]>("Queue");
  const [measuring, setMeasuring] = useState(false);
  if (!has_text) {
    return (
      <div class="stack">
        <Note>These rows came already coded, so there is no text to review.</Note>
        <FileAgreement />
      </div>
    );
  }
  const measure = () => {
    setMeasuring(true);
    setPart("Agreement");
  };
  return (
    <div class="stack">
      <div class="row spread">
        <Segmented label="Part of the review" options={PARTS} value={part} onChange={setPart} />
        <ReviewerField />
      </div>
      {part === "Queue" && <Queue />}
      {part === "Blind sample" && <BlindSample onMeasure={measure} />}
      {part === "Agreement" && <Agreement blind={measuring} />}
      {part === "Agreement" && <FileAgreement />}
      {part === "Log" && <Log />}
    </div>
  );
}
