using System;
using System.Linq;
using GameData;

// The folder of each format has a class Data, which opens the tables in that format's way.
internal static class Program
{
    private static void Main(string[] args)
    {
        var data = new Data(args[0]);
        int[] items =
        {
            ItemKeys.Gold, ItemKeys.HealthPotion, ItemKeys.Class, ItemKeys._2ndKey, ItemKeys.金币, ItemKeys.ItemKeys_,
            ItemKeys.ToString_, ItemKeys.End, ItemKeys.__proto__, ItemKeys.Lowest,
        };
        Print(items.Select(key => data.Item.Get(key).Price).ToArray());
        Print(data.Scene.Get(SceneKeys.MainMenu).Price, data.Scene.Get(SceneKeys.SayHiX).Price);
        Print(data.Account.Get(AccountKeys.Highest).Price, data.Debt.Get(DebtKeys.Lowest).Price);
        const Element burn = SpellKeys.Burn; // so it can be a case of a switch
        Print(data.Spell.Get(burn).Price, data.Spell.Get(SpellKeys.Freeze).Price);
        GC.KeepAlive(typeof(UnnamedKeys));
    }

    private static void Print(params int[] prices) => Console.Write(string.Join(" ", prices) + "\n");
}
