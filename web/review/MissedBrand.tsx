import { useState } from "preact/hooks";
import type { AnswerDetail, Span } from "../../wasm/types/index.ts";
import { named, plain } from "../brands/draft.ts";
import { call } from "../engine/client.ts";
import { change, useOverview } from "../state/app.ts";
import { Checkbox, TextField } from "../ui/fields.tsx";
import { DecisionDialog } from "./DecisionDialog.tsx";

/** Where these words first stand outside a match. */
function unmarked({ text, occurrences }: AnswerDetail, words: string): Span | null {
  for (let begin = words ? text.indexOf(words) : -1; begin >= 0; begin = text.indexOf(words, begin + 1)) {
    const end = begin + words.length;
    if (!occurrences.some(({ span, rejected }) => !rejected && span.begin < end && span.end > begin))
      return { begin, end };
  }
  return null;
}

async function addToList(name: string): Promise<boolean> {
  const { brands } = await call("brands", {});
  return (await change("set_brands", { brands: [...brands.map(plain), named(name)] })) !== undefined;
}

interface Props {
  answer: AnswerDetail;
  /** What was selected in the text. Without it, the words are typed. */
  selected: Span | null;
  onClose(): void;
}

export function MissedBrand({ answer, selected, onClose }: Props) {
  const { brands, brands_confirmed } = useOverview();
  const { answer_id, text } = answer;
  const selection = selected ? text.slice(selected.begin, selected.end) : "";
  const [words, setWords] = useState(selection);
  const [name, setName] = useState("");
  const [recommended, setRecommended] = useState(false);
  const span = selected && words === selection ? selected : unmarked(answer, words.trim());
  const typed = name.trim() || words.trim();
  const listed = brands.find((known) => known.toLowerCase() === typed.toLowerCase());
  const brand = listed ?? typed;
  const effect =
    listed || !typed
      ? "This marks one answer. To match the words everywhere, add an alias under Brands."
      : `“${typed}” is not in the brand list. It will be added${brands_confirmed ? "" : ", which confirms the list"}, and matched in every answer.`;
  const values = { mention: "yes", recommendation: recommended ? "yes" : "no" };
  const verdicts = span
    ? (["mention", "recommendation"] as const).map((field) => ({ answer_id, span, brand, field, value: values[field] }))
    : [];
  const lost = words.trim() && !span ? "These exact words are not in the answer, or are marked already." : undefined;
  return (
    <DecisionDialog
      title="Mark a missed brand"
      action="Mark it"
      verdicts={verdicts}
      prepare={listed ? undefined : () => addToList(brand)}
      onClose={onClose}
    >
      <TextField
        label="The words in the answer"
        hint={lost ?? "Select them in the answer beforehand, or type them."}
        value={words}
        onChange={setWords}
      />
      {span && (
        <blockquote class="quote" dir="auto">
          …{text.slice(Math.max(0, span.begin - 60), span.begin)}
          <span class="mark-brand tone-accent">{text.slice(span.begin, span.end)}</span>
          {text.slice(span.end, span.end + 60)}…
        </blockquote>
      )}
      <TextField
        label="The brand they mean"
        list="brand-names"
        placeholder={words}
        hint={effect}
        value={name}
        onChange={setName}
      />
      <datalist id="brand-names">
        {brands.map((known) => (
          <option key={known} value={known} />
        ))}
      </datalist>
      <Checkbox label="It is recommended" value={recommended} onChange={setRecommended} />
    </DecisionDialog>
  );
}
