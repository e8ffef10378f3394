import { useState } from "preact/hooks";
import { app } from "../state/app.ts";
import { openFiles, textSource } from "../state/files.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { TextField } from "../ui/fields.tsx";

function PasteDialog({ onClose }: { onClose(): void }) {
  const [answer, setAnswer] = useState("");
  const [prompt, setPrompt] = useState("");
  const [engine, setEngine] = useState("");
  const [brands, setBrands] = useState("");
  const { overview, example } = app.get();
  const run = () => {
    const number = (example ? 0 : (overview?.files.length ?? 0)) + 1;
    const record = { answer, prompt: prompt || undefined, engine: engine || undefined };
    const sources = [textSource(`pasted-answer-${number}.jsonl`, JSON.stringify(record))];
    if (brands.trim()) sources.push(textSource("pasted-brands.txt", brands, { kind: "brands" }));
    onClose();
    void openFiles(sources);
  };
  return (
    <Dialog
      title="Paste an answer"
      submit={{ label: "Add the answer", disabled: !answer.trim(), run }}
      onClose={onClose}
    >
      <TextField label="The answer, as the assistant wrote it" rows={10} value={answer} onChange={setAnswer} />
      <TextField label="Prompt (optional)" value={prompt} onChange={setPrompt} />
      <TextField label="Engine (optional)" value={engine} onChange={setEngine} />
      {(example || !overview?.brands_confirmed) && (
        <TextField
          label="Brands, one per line (optional)"
          hint="Without a list, the brands are looked for in the text."
          rows={3}
          value={brands}
          onChange={setBrands}
        />
      )}
    </Dialog>
  );
}

export function PasteAnswer() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Paste an answer</Button>
      {open && <PasteDialog onClose={() => setOpen(false)} />}
    </>
  );
}
