import { useEffect, useState } from "preact/hooks";
import { useOverview } from "../state/app.ts";
import { Segmented, TextField } from "../ui/fields.tsx";
import { Card, Empty } from "../ui/surfaces.tsx";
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
  const { has_text, files } = useOverview();
  const [part, setPart] = useState<(typeof PARTS)[number]>("Queue");
  const [measuring, setMeasuring] = useState(false);
  const twoCoders = files.some(({ kind }) => kind === "ratings") || files.filter(({ coded }) => coded).length === 2;
  if (!has_text) {
    if (twoCoders) return <FileAgreement />;
    return (
      <Card title="Review">
        <Empty title="There is no text to review">
          These rows came already coded. Open a second coding of the same answers to see how well the two agree.
        </Empty>
      </Card>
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
      {part === "Agreement" && twoCoders && <FileAgreement />}
      {part === "Log" && <Log />}
    </div>
  );
}
