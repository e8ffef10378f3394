// Four invented answers about kettles, small enough to work every figure out by hand.
const answers = [
  [
    "k1",
    "p1",
    "north",
    "My top picks, best first:\n\n1. **Voltessa** – the best overall.\n2. **Brumley** – great for small kitchens.\n3. **Quillon** – a good budget choice.",
  ],
  [
    "k2",
    "p1",
    "south",
    "I recommend these, best first:\n\n1. **Brumley** – quiet and quick.\n2. **Voltessa** – very well made.",
  ],
  ["k3", "p2", "north", "I recommend **Voltessa** for tea. Avoid **Quillon**, which leaks. My aunt has a zindlo."],
  ["k4", "p2", "south", ""],
];

const PROMPTS = { p1: "Which kettle should I buy?", p2: "What is a good kettle for tea?" };

export const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");

export const ANSWERS = jsonl(
  answers.map(([answer_id, prompt_id, engine, answer]) => ({
    answer_id,
    prompt_id,
    prompt: PROMPTS[prompt_id],
    engine,
    answer,
  })),
);

export const BRANDS = ["Brumley", "Quillon", "Voltessa"];

export const KETTLES = { "kettles.jsonl": ANSWERS, "brands.csv": `brand\n${BRANDS.join("\n")}\n` };

/** The rows of a CSV table without quoted cells, as objects. */
export function rowsOf(csv) {
  const [head, ...rows] = csv
    .trimEnd()
    .split("\n")
    .map((line) => line.split(","));
  return rows.map((cells) => Object.fromEntries(head.map((name, index) => [name, cells[index]])));
}

/** edges.csv as "A B count". */
export const edgesOf = (csv) => rowsOf(csv).map((row) => Object.values(row).slice(0, 3).join(" "));

export const EDGES = ["Brumley Quillon 1", "Brumley Voltessa 2", "Quillon Voltessa 2"];
