using System;
using System.IO;
using Opener = GameData.Sheetpack.Envelope;

// Reads a row from each target, and then opens each of the cases.
internal static class Program
{
    private static void Main(string[] args)
    {
        Directory.SetCurrentDirectory(args[0]);
        string key = File.ReadAllText("game.key");
        var envelope = new Opener(key);
        Console.WriteLine(GameData.Tables.WithManifest(name => envelope.Open(Read("cs", name))).Items.Get(1).Name);
        Console.WriteLine(Tables.FromBundle(new Sheetpack.Envelope(key).Open(Read("cs-bundle", "tables"))).Items.Get(1).Name);
        Console.WriteLine(new Game.Zipped.Tables(name => Game.Zipped.Sheetpack.Envelope.Gunzip(Read("cs-gzip", name))).Items.Get(1).Name);
        Console.WriteLine(Whole.StaticData.Load(new Whole.Sheetpack.Envelope(key).Open(Read("cs-protobuf", "StaticData"))).ItemsList[0].Name);
        Console.WriteLine(new Indexed.Tables(name => envelope.Open(Read("cs-indexed", name))).Items.Get(1).Name);
        foreach (string line in File.ReadLines("cases.txt")) Console.WriteLine(Open(line.Split(' ')[0], Convert.FromBase64String(line.Split(' ')[1])));
    }

    private static byte[] Read(string target, string name) => File.ReadAllBytes($"generated/{target}/data/{name}.bytes");

    private static string Open(string key, byte[] file)
    {
        try
        {
            return Convert.ToBase64String(key == "gzip" ? Opener.Gunzip(file) : new Opener(key).Open(file));
        }
        catch (Exception failure) when (failure is InvalidDataException || failure is ArgumentException { ParamName: "key" })
        {
            return "error: " + failure.Message.Split('\n')[0];
        }
    }
}
