using System;
using System.Linq;
using GameData;
using Microsoft.Xna.Framework.Content;

internal static partial class Driver
{
    static partial void After(ContentManager content)
    {
        var items = content.Load<ItemsTable>("Items");
        string swords = string.Join(" ", items.ByKind(Game.Rules.Kind.Sword).Select(row => row.Name));
        int cheapShields = items.ByKindAndPrice(Game.Rules.Kind.Shield, 10).Count();
        Console.Write($"lookups: {items.Get(3).Name}, {items.TryGet(4, out _)}, {items.GetByName("Buckler").ID}, {swords}, {cheapShields}\n");
    }
}
