// Runs in a built copy of examples/unity: plays its scripts, and then tries each loader.
using System;
using System.IO;
using System.Reflection;
using System.Threading.Tasks;
using GameData;
using Sheetpack.Unity;
using UnityEngine;

static class Play
{
    static void Main()
    {
        var game = new Game();
        var slime = new Monster { game = game, id = 1 };
        foreach (var script in new MonoBehaviour[] { game, slime })
        {
            script.GetType().GetMethod("Start", BindingFlags.Instance | BindingFlags.NonPublic)!.Invoke(script, null);
        }
        for (int bite = 0; bite < 4; bite++) slime.Receive(game.Tables.Skills.Get("bite"));

        const string folder = "Data #1";
        string root = Path.GetFullPath("Assets/Resources");
        Directory.Move($"{root}/GameData", $"{root}/{folder}");
        Try("default folder", () => TableLoader.FromResources(Tables.WithManifest));
        Application.streamingAssetsPath = root;
        Try("folder", () => TableLoader.FromStreamingAssets(Tables.WithManifest, Tables.FileNames, folder).Result);
        Application.streamingAssetsPath = new Uri(root).AbsoluteUri;
        Try("address", () => TableLoader.FromStreamingAssets(Tables.WithManifest, Tables.FileNames, folder).Result);
        Try("wrong address", () => TableLoader.FromStreamingAssets(Tables.WithManifest, Tables.FileNames).Result);
        Try("any source", () => TableLoader.From(Tables.WithManifest, Tables.FileNames, name => Task.Run(() => File.ReadAllBytes($"{root}/{folder}/{name}.bytes"))).Result);

        File.Copy("generated/server/data/Items.bin", $"{root}/{folder}/Items.bytes", true);
        Try("mixed builds", () => TableLoader.FromResources(Tables.WithManifest, folder));

        var asked = new System.Collections.Generic.List<string>();
        Tables.WithManifest(name =>
        {
            asked.Add(name);
            return File.ReadAllBytes($"{root}/{folder}/{name}.bytes");
        });
        Console.WriteLine($"a player starts with: {string.Join(", ", asked)}");
    }

    static void Try(string what, Func<Tables> load)
    {
        try
        {
            Console.WriteLine($"{what}: {load().Items.Get(10001).Name}");
        }
        catch (Exception failure)
        {
            Console.WriteLine($"{what}: {failure.GetBaseException().Message}");
        }
    }
}
