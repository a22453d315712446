// Runs in a built game with the package, as the editor in Play mode. The argument is the sheetpack program.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using GameData;
using Sheetpack.Unity;
using Sheetpack.Unity.Editor;
using UnityEditor;
using UnityEngine;

static class Tuning
{
    const string Header = "ID,Price\nint,int\n";
    const string Data = "Assets/Resources/GameData";

    static Tables Load() => TableLoader.FromResources(Tables.WithManifest);

    static int Price(Tables tables) => tables.Items.Get(1).Price;

    static void Main(string[] args)
    {
        RuntimeHelpers.RunClassConstructor(typeof(Importer).TypeHandle);
        File.WriteAllText("ProjectSettings/Sheetpack.json", JsonUtility.ToJson(new Settings { program = args[0] }, true));
        int toolReloads = 0;
        TableWatcher.Start(Load, _ => toolReloads++);
        Application.isPlaying = true;

        var unopened = Load();
        var ownLoader = Tables.WithManifest(name => File.ReadAllBytes($"{Data}/{name}.bytes"));
        var received = new List<int>();
        TableWatcher.Start(Load, _ => throw new Exception("a receiver's own bug"));
        var watcher = TableWatcher.Start(Load, tables => received.Add(Price(tables)));
        void Report(string step)
        {
            var logged = Debug.Lines.Where(line => !line.StartsWith("Log")).Select(line => line.Split(' ')[0]);
            Console.WriteLine($"{step}: got [{string.Join(" ", received)}], logged [{string.Join(" ", logged)}], " +
                $"{EditorApplication.ReloadLocks} lock(s)");
            received.Clear();
            Debug.Lines.Clear();
        }

        Save(Header + "1,11");
        Report("a new value");
        Console.WriteLine($"tables from before: {Price(unopened)} {Price(ownLoader)}");
        Save(Header + "1,eleven");
        Report("a fault");
        Save("ID,Price,Weight\nint,int,int\n1,12,5");
        Report("a new column");
        Save("ID,Weight\nint,int\n1,5");
        Console.WriteLine(Debug.Lines.Last());
        Report("a lost column");

        File.WriteAllText("Tables/Items.csv", Header + "1,13");
        using (var outside = new Compiler(Settings.Load(), "build")) outside.Finish();
        Import("Assets/Other.bytes");
        Report("another asset");
        Import($"{Data}/Items.bytes", $"{Data}/sheetpack-manifest.bytes");
        Report("a build from outside");

        watcher.Dispose();
        var loads = new List<TaskCompletionSource<Tables>>();
        Task<Tables> LoadSlowly()
        {
            loads.Add(new TaskCompletionSource<Tables>());
            return loads.Last().Task;
        }
        TableWatcher.StartAsync(LoadSlowly, tables => received.Add(Price(tables)));
        Save(Header + "1,14");
        var overtaken = Load();
        Save(Header + "1,15");
        loads[1].SetResult(Load());
        loads[0].SetResult(overtaken);
        Report("loads out of order");

        Application.isPlaying = false;
        EditorApplication.playModeStateChanged(PlayModeStateChange.EnteredEditMode);
        toolReloads = 0;
        Save("ID,Price,Size\nint,int,int\n1,16,1");
        Report("after play");
        Console.WriteLine($"loads in all: {loads.Count}; an editor tool's since play: {toolReloads}");
    }

    static void Save(string items)
    {
        File.WriteAllText("Tables/Items.csv", items);
        Commands.Build();
        EditorApplication.update();
        EditorApplication.update();
    }

    static void Import(params string[] paths)
    {
        Importer.OnPostprocessAllAssets(paths, new string[0], new string[0], new string[0]);
        EditorApplication.update();
    }
}
