"""network.py CODED.csv OUT: the rival in plain Python. It writes the same edges.csv and nodes.csv."""

import csv
import itertools
import sys
from collections import defaultdict

brands_in: dict[str, set[str]] = defaultdict(set)
nodes: dict[str, list[set[str]]] = defaultdict(lambda: [set(), set(), set(), set()])
with open(sys.argv[1], encoding="utf-8", newline="") as file:
    for row in csv.DictReader(file):
        answer, brand = row["answer_id"].strip(), row["brand"].strip()
        brands_in[answer].add(brand)
        answers, prompts, engines, recommended = nodes[brand]
        answers.add(answer)
        prompts.add(row["prompt_id"].strip())
        engines.add(row["engine"].strip())
        if row["recommended"].strip().lower() in ("true", "yes"):
            recommended.add(answer)

edges: dict[tuple[str, str], list[str]] = defaultdict(list)
for answer in sorted(brands_in):
    for pair in itertools.combinations(sorted(brands_in[answer]), 2):
        edges[pair].append(answer)

with open(f"{sys.argv[2]}/edges.csv", "w", encoding="utf-8", newline="") as file:
    out = csv.writer(file, lineterminator="\n")
    out.writerow(["brand_a", "brand_b", "co_mention_count", "answer_ids"])
    out.writerows([*pair, len(ids), ";".join(ids)] for pair, ids in sorted(edges.items()))

with open(f"{sys.argv[2]}/nodes.csv", "w", encoding="utf-8", newline="") as file:
    out = csv.writer(file, lineterminator="\n")
    out.writerow(["brand", "answer_count", "prompt_count", "engine_count", "recommended_answer_count"])
    out.writerows([brand, *map(len, sets)] for brand, sets in sorted(nodes.items()))
