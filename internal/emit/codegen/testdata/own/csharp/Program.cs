#nullable enable
using System;
using System.IO;
using System.Linq;
using Game;

var tables = new GameData.Tables(name => File.ReadAllBytes(Directory.GetFiles(args[0], name + ".*").Single()));
var full = tables.Items.BySound(Audio.Ogg).Single();
var bare = tables.Items.Get(2);
Money price = full.Price;
Console.WriteLine(string.Join(" ", full.Sound, full.Rarity, full.Maybe, price, full.Sale, full.History[1][0],
    full.Costs[Audio.Wave], full.At.Item1 + full.At.Item2, full.Home?.Item1 + full.Home?.Item2, full.Effects[0], full.Odds[1]));
Console.WriteLine(string.Join(" ", bare.Sound, bare.Rarity, bare.Maybe ?? "none", bare.Price, bare.Sale?.ToString() ?? "none",
    bare.At.Item1, bare.Home.HasValue ? "some" : "none"));

namespace Game
{
    public enum Audio { Silent, Wave, Ogg }

    public sealed class Money
    {
        private readonly string text;

        public Money(string text) => this.text = text;

        public override string ToString() => text;
    }

    public static class Own
    {
        public static string Word(GameData.Rarity rarity) => rarity == GameData.Rarity.Rare ? "rare" : "common";

        public static Money Money(GameData.Price price) => new Money(price.Gold + price.Rarity);

        public static int Strength(GameData.Effect effect) => effect.Turns + ((GameData.Heal)effect).Amount;

#if PROTOBUF
        public static (float, float) Pair(System.Numerics.Vector2 at) => (at.X, at.Y);
#else
        public static (float, float) Pair(GameData.Vec2 at) => (at.X, at.Y);
#endif
    }
}
