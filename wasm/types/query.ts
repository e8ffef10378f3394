// The words that every call shares. In all results, null means "cannot be observed".

export type Status = "missing" | "truncated" | "ordered" | "multiple" | "unordered";
export type Stance = "yes" | "no" | "uncertain";
export type Sentiment = "positive" | "neutral" | "cautionary" | "negative";

/** A range of UTF-16 units in an answer's text, for `text.slice(begin, end)`. */
export interface Span {
  begin: number;
  end: number;
}

/** An answer passes if its column has one of the values. "" stands for no value. */
export interface Condition {
  column: string;
  values: string[];
}

export interface Query {
  /** All must hold. */
  where?: Condition[];
}

export interface NetworkQuery extends Query {
  /** Join brands that are mentioned together (the default) or recommended together. */
  basis?: "mention" | "recommendation";
}

export interface ExportQuery extends NetworkQuery {
  by?: string;
  compare?: string;
  baseline?: string;
}

/** How many answers have each status. `tied` is a subset of `ordered`. */
export type Ledger = Record<Status | "total" | "tied", number>;

/** What can be true of a brand in one answer. */
export type Outcome =
  | "mention"
  | "recommendation"
  | "uncertain"
  | "top_pick"
  | "first"
  | "mrr"
  | "at_1"
  | "at_3"
  | "at_k"
  /** Others are recommended, and the brand is not named. */
  | "absent";

/** Narrows a query to the answers behind one figure. Every field that is given must hold. */
export interface Focus {
  brand?: string;
  /** Of `brand`; "mention" when left out. */
  outcome?: Outcome;
  /** A second brand with the same outcome: the answers behind an edge. */
  with?: string;
  /** Whether the prompt names `brand`. */
  branded?: boolean;
  sentiment?: Sentiment;
  status?: Status | "tied";
  /** A signal's or feature's `key`. */
  trait?: string;
  source?: { kind: "cited" | "searched" | "first_result"; domain?: string; class?: string };
  /** For one side of a comparison: the other side's `where`. Keeps the prompts where that side shows the figure too. */
  paired_with?: Condition[];
}
