using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using GameData;
using GameData.Sheetpack;

static class Program
{
    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new System.Text.UTF8Encoding();
        byte[] Own(string name) => File.ReadAllBytes(Path.Combine(arguments[0], name + ".bin"));
        byte[] Other(string name) => File.ReadAllBytes(Path.Combine(arguments[2], name + ".bin"));
        var loaded = new List<string>();
        var first = Tables.WithManifest(name => { loaded.Add(name); return Own(name); });
        foreach (string locale in Tables.Locales)
        {
            var tables = first.WithLocale(locale.ToUpperInvariant());
            if (tables.Levels != first.Levels || tables != first.WithLocale(locale)) throw new Exception("nothing is shared");
            if (tables.WithLocale("en") != first || tables.TryGetText("none", out _)) throw new Exception("a lookup is wrong");
            string items = string.Join("; ", tables.Items.Select(Spell));
            Console.Write($"{tables.Locale}: {items}; {tables.Shops.Get(1).SellsRef.Name}; {tables.GetText("start")}\n");
        }
        loaded.Sort(StringComparer.Ordinal);
        if (!loaded.SequenceEqual(Tables.FileNames.OrderBy(name => name, StringComparer.Ordinal))) throw new Exception("FileNames is wrong");
        Console.Write(string.Join(" ", loaded) + "\n");

        bool bundle = Tables.FromBundle(File.ReadAllBytes(arguments[1])).WithLocale("ja").Items.Get(1).Name == "剣";
        bool unknown = Throws<ArgumentException>(() => first.WithLocale("fr"));
        bool mixed = Throws<PackException>(() => new Tables(name => name == "Items.en" ? Other(name) : Own(name)).OpenAll());
        Console.Write($"bundle {bundle}, unknown locale {unknown}, other build {mixed}\n".ToLowerInvariant());

        var changed = new PackManifest(Own(PackManifest.FileName)).ChangedSince(new PackManifest(Other(PackManifest.FileName)));
        string matches = $"{changed[0].Matches(Own("Items"))} {changed[0].Matches(Other("Items"))}".ToLowerInvariant();
        Console.Write($"{string.Join(" ", changed.Select(file => file.Name))}, {matches}\n");
    }

    static string Spell(ItemsRow item)
    {
        var said = item.Steps.SelectMany(step => step.Is(out Choice choice) ? choice.Answers.Values.Prepend(step.Say) : new[] { step.Say });
        return $"{item.Name} [{string.Join(" ", item.Hints)}] {item.Motto ?? "-"} [{string.Join(" ", said)}] {item.Title}";
    }

    static bool Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
            return false;
        }
        catch (T)
        {
            return true;
        }
    }
}
