import { Audio } from "./audio";
import { openTables } from "./generated/typescript/code";
import type { Loader } from "./generated/typescript/code";

export function describe(load: Loader): string {
  const items = openTables(load).Items;
  const full = items.firstBySound(Audio.Ogg)!;
  const bare = items.get(2)!;
  if (full.toJSON().Price.Rarity !== 1) throw new Error("toJSON must give the data as it is declared");
  return [
    [Audio[full.Sound], full.Rarity, full.Maybe, full.Price.text, full.Sale!.text, full.History[1][0].text,
      full.Costs.get(Audio.Wave)!.text, full.At[0] + full.At[1], full.Home![0] + full.Home![1], full.Effects[0], full.Odds[1]],
    [Audio[bare.Sound], bare.Rarity, bare.Maybe || "none", bare.Price.text, bare.Sale || "none", bare.At[0], bare.Home || "none"],
  ].map((words) => words.join(" ")).join("\n");
}
