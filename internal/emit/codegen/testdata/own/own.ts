import type { Effect, Price, Rarity, Vec2 } from "./generated/typescript/code";

export type Word = "common" | "rare";
export type Pair = [number, number];
export type Strength = number;

export class Money {
  constructor(readonly text: string) {}

  static of(price: Price): Money {
    return new this(price.Gold + price.Rarity);
  }
}

export const word = (rarity: Rarity): Word => (rarity ? "rare" : "common");
export const pair = (at: Vec2): Pair => [at.X, at.Y];
export const strength = (effect: Effect): Strength => effect.Turns + (effect.$is("Heal") ? effect.Amount : 0);
